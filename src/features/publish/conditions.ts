// What the publish gate asks of a skill's files. Old findings count as much as new ones.
import { code, listOf, plural } from '../../common/text.js';
import { type Finding, isOpen, type Priority } from '../../report/finding.js';
import type { Condition } from '../../report/publish.js';
import { ONLY_LISTED, type SkillReport } from '../../report/report.js';

const LOWEST_RUBRIC_TOTAL = 60;
const LOWEST_RUBRIC_TOTAL_WITH_P1 = 70;
const RULES_NAMED = 5;

export function staticConditions(skill: SkillReport): Condition[] {
  if (isOnlyListed(skill)) return [noBlockers(skill)];
  if (skill.error === null) return [noBlockers(skill), rubricTotal(skill)];
  return [{ kind: 'checked', met: false, reason: `It could not be checked: ${code(skill.error)}.` }];
}

/** A path that a manifest names has findings, but no files to score or to benchmark. */
export function isOnlyListed({ unscored }: SkillReport): boolean {
  return unscored === ONLY_LISTED;
}

/** A waiver that still awaits approval waives nothing. */
export function standing({ findings }: SkillReport, priority: Priority): Finding[] {
  return findings.filter((finding) => finding.priority === priority && (isOpen(finding) || finding.waiver?.pending));
}

function noBlockers(skill: SkillReport): Condition {
  const blockers = standing(skill, 'P0');
  if (blockers.length > 0) return { kind: 'blockers', met: false, reason: `It has ${counted(blockers, 'P0')}.` };
  const waived = skill.findings.filter(({ priority, status }) => priority === 'P0' && status === 'waived');
  const reason = waived.length > 0 ? `It has no P0 but ${counted(waived, 'waived')}.` : 'It has no P0.';
  return { kind: 'blockers', met: true, reason };
}

function rubricTotal(skill: SkillReport): Condition {
  const total = skill.scores.rubric.head;
  if (total === null) {
    const reason = `It has no rubric total, since ${skill.unscored ?? 'no criterion could be scored'}.`;
    return { kind: 'rubric', met: false, reason };
  }
  const warnings = standing(skill, 'P1');
  const lowest = warnings.length > 0 ? LOWEST_RUBRIC_TOTAL_WITH_P1 : LOWEST_RUBRIC_TOTAL;
  const met = total >= lowest;
  const cause = warnings.length > 0 ? ` with ${counted(warnings, 'P1')}` : '';
  const reason = `Its rubric total of ${total} ${met ? 'reaches' : 'is under'} the ${lowest} that it needs${cause}.`;
  return { kind: 'rubric', met, reason };
}

function counted(findings: readonly Finding[], kind: string): string {
  const rules = [...new Set(findings.map(({ rule }) => code(rule)))];
  return `${plural(findings.length, `${kind} finding`)} (${listOf(rules, RULES_NAMED)})`;
}
