import { code, plural } from '../../common/text.js';
import { type Finding, isOpen } from '../../report/finding.js';
import type { Report, SkillReport } from '../../report/report.js';
import {
  type Content,
  filePath,
  folded,
  icon,
  joined,
  list,
  only,
  page,
  section,
  sentences,
  strong,
  table,
} from '../document.js';
import { fileOf, findingPhrase, leftOutSummary, NOT_CHECKED } from '../phrases.js';

/** One sentence that says whether the release may go out. */
export function publishHeadline({ gate, skills }: Report): string {
  const held = skills.filter((skill) => !mayShip(skill));
  const name = skills.length === 1 ? code(skills[0]?.name ?? '') : null;
  if (gate.reasons.length === 0) {
    const partial = skills.filter(hasPartialBenchmark).length;
    const whose = name === null ? `the benchmark of ${plural(partial, 'skill')}` : 'its benchmark';
    const caveat = partial === 0 ? '' : `, but ${whose} is not complete`;
    return `Publishable: ${name ?? `all ${plural(skills.length, 'skill')}`} may ship${caveat}`;
  }
  if (held.length === 0) return 'Not publishable: the skilldelta policy is not valid';
  const which = name ?? `${held.length.toLocaleString('en-US')} of ${plural(skills.length, 'skill')}`;
  return `Not publishable: ${which} may not ship`;
}

/** Which skills may ship, and why. */
export function describePublish(report: Report, max = { rows: Infinity, items: Infinity }): Content {
  const { skills, gate, notices, head } = report;
  const [held, cleared] = [skills.filter((skill) => !mayShip(skill)), skills.filter(mayShip)];
  const tableOf = (some: readonly SkillReport[], heading: string): Content => {
    const rows = some
      .slice(0, max.rows)
      .map((skill) => [
        [only('terminal', icon(mayShip(skill) ? 'pass' : 'fail')), filePath(skill.path)],
        sentences(decidingReasons(skill)),
      ]);
    const rest = some.length > max.rows ? `The report has ${plural(some.length - max.rows, 'more skill')}.` : null;
    return [table(['Skill', heading], rows, { stacked: true }), rest];
  };
  const findings = held.flatMap((skill) =>
    findingsToFix(skill).map((finding) =>
      joined(
        [strong(finding.priority), filePath(`${fileOf(skill, finding)}:${finding.line}`), findingPhrase(finding)],
        ' ',
      ),
    ),
  );
  const passed = gate.reasons.length === 0;
  const tone = !passed ? 'fail' : skills.some(hasPartialBenchmark) ? 'warn' : 'pass';
  const footer = joined([head.commit?.slice(0, 7) ?? '', ...leftOutSummary(report), passed ? NOT_CHECKED : ''], ' · ');
  const clearedTable = tableOf(cleared, 'Why it may ship');
  const messages = notices.map(({ message }) => message);
  return page(
    { title: [icon(tone), publishHeadline(report)], level: 3, titleLast: true, footer },
    tableOf(held, 'Why it may not ship'),
    section('Findings to fix', list(findings, max.items)),
    list(messages, max.items),
    held.length > 0 ? folded(`${plural(cleared.length, 'skill')} that may ship`, clearedTable) : clearedTable,
  );
}

function hasPartialBenchmark({ publish }: SkillReport): boolean {
  return publish?.conditions.some(({ partial }) => partial) ?? false;
}

function mayShip({ publish }: SkillReport): boolean {
  return publish?.publishable === true;
}

/** For a skill that is held back, only the conditions that it fails. */
function decidingReasons(skill: SkillReport): string[] {
  return (skill.publish?.conditions ?? []).filter(({ met }) => met === mayShip(skill)).map(({ reason }) => reason);
}

function findingsToFix({ findings, publish }: SkillReport): Finding[] {
  const scoresTooLow = publish?.conditions.some(({ kind, met }) => kind === 'rubric' && !met);
  return findings.filter(isOpen).filter(({ priority }) => priority === 'P0' || (priority === 'P1' && scoresTooLow));
}
