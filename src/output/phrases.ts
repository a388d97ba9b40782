// Wording that the comment, the card and the terminal share. Each phrase is a message: backticks mark code.
import { posix } from 'node:path';
import { groupBy } from '../common/collections.js';
import { code, listOf } from '../common/text.js';
import { countFindings, type Finding, PRIORITIES } from '../report/finding.js';
import type { Report, SkillReport } from '../report/report.js';
import type { Score } from '../report/scores.js';
import type { Capability } from '../report/traits.js';

export const WAIVER_LABEL = 'skilldelta:waive';
export const NOT_CHECKED = 'Static analysis cannot see wrong facts or logic.';
const LONGEST_REASON = 300;

export function signed(number: number): string {
  return number === 0 ? '±0' : `${number > 0 ? '+' : '−'}${Math.abs(number)}`;
}

/** "59 (−33)". A side with no score is a dash, never a number. */
export function scorePhrase({ head, delta }: Score): string {
  if (head === null) return '–';
  return delta === null ? `${head}` : `${head} (${signed(delta)})`;
}

export function coveragePhrase({ scores }: SkillReport): string {
  return `${scores.rubric.coverage.scored} of ${scores.rubric.coverage.total} scored`;
}

/** Empty unless a rubric's delta differs from its total less the base's, which would look like a slip. */
export function deltaCaveat(skills: readonly SkillReport[]): string {
  const isPartial = ({ head, base, delta }: Score): boolean =>
    head !== null && base !== null && delta !== null && delta !== head - base;
  return skills.some(({ scores }) => isPartial(scores.rubric))
    ? 'The change in a rubric score counts only the criteria that were measured in the same way before and after.'
    : '';
}

/** "1 new P0, 2 fixed". */
export function findingsPhrase({ findings, change }: SkillReport): string {
  const counts: (readonly [number, string])[] = [
    ...PRIORITIES.map(
      (priority) => [countFindings(findings, 'new', priority), change ? `new ${priority}` : priority] as const,
    ),
    [countFindings(findings, 'fixed'), 'fixed'],
    [countFindings(findings, 'waived'), 'waived'],
    [countFindings(findings, 'existing', 'P0'), 'existing P0'],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, kind]) => `${count} ${kind}`);
  return parts.join(', ') || (findings.length > 0 ? 'none new' : 'none');
}

/** What happened to the skill, where it is more than an edit. */
export function changePhrase({ change, previousPath, copyOf }: SkillReport): string {
  if (previousPath !== null) return `moved from ${code(previousPath)}`;
  if (copyOf !== null) return `new copy of ${code(copyOf)}`;
  return { added: 'new', removed: 'removed', renamed: '', changed: '' }[change ?? 'changed'];
}

/** Returns the shortest label that tells a skill from the others in the report. */
export function skillLabeller({ skills }: Pick<Report, 'skills'>): (skill: SkillReport) => string {
  const shortLabel = ({ path, name }: SkillReport): string => (path === '.' ? name : posix.basename(path));
  const sharers = groupBy(skills, shortLabel);
  return (skill) => (sharers.get(shortLabel(skill))?.length === 1 ? shortLabel(skill) : skill.path);
}

/** A finding's file, from the same root as the skill's path. */
export function fileOf(skill: SkillReport, finding: Pick<Finding, 'file'>): string {
  return posix.join(skill.path, finding.file);
}

const CAPABILITY_VERBS: Record<Capability['kind'], string> = {
  host: 'contacts',
  variable: 'reads',
  program: 'runs',
  tool: 'pre-approves',
  hook: 'adds the hook',
  command: 'runs, as it loads,',
};

/** One clause for each kind: "contacts `api.example.com`", "reads `TOKEN`". */
export function capabilityClauses(capabilities: readonly Capability[], most: number): string[] {
  const kinds = groupBy(capabilities, ({ kind }): string => kind);
  return Object.entries(CAPABILITY_VERBS).flatMap(([kind, verb]) => {
    const values = (kinds.get(kind) ?? []).map(({ value }) => code(value));
    return values.length === 0 ? [] : [`${verb} ${listOf(values, most)}`];
  });
}

/** A finding's message, and what its waiver says. */
export function findingPhrase({ message, waiver }: Finding): string {
  if (!waiver) return message;
  const reason = code(waiver.reason, LONGEST_REASON);
  if (!waiver.pending) return `${message} Waived ${waiver.source === 'inline' ? 'inline' : 'in config'}: ${reason}.`;
  return `${message} This change adds a waiver (${reason}), which counts once a maintainer sets the label ${code(WAIVER_LABEL)}.`;
}
