import { code, plural } from '../common/text.js';
import { type Finding, isOpen } from '../report/finding.js';
import type { Report, SkillReport } from '../report/report.js';
import { leftOutSummary } from './left-out.js';
import { bullets, folded, message, mono, paragraphs, section, table } from './markdown.js';
import { plainText } from './messages.js';
import { paint, type Palette } from './palette.js';
import { fileOf, findingPhrase, NOT_CHECKED } from './phrases.js';

/** With these, a job summary stays under its 1 MiB. The report has every skill. */
const MOST_ROWS = 200;
const MOST_FINDINGS = 50;

/** One sentence that says whether the release may go out. */
export function publishHeadline({ gate, skills }: Report): string {
  const held = skills.filter((skill) => !mayShip(skill));
  const only = skills.length === 1 ? code(skills[0]?.name ?? '') : null;
  if (gate.reasons.length === 0) {
    const partial = skills.filter(restsOnPart).length;
    const whose = only === null ? `the benchmark of ${plural(partial, 'skill')}` : 'its benchmark';
    const caveat = partial === 0 ? '' : `, but ${whose} is not complete`;
    return `Publishable: ${only ?? `all ${plural(skills.length, 'skill')}`} may ship${caveat}`;
  }
  if (held.length === 0) return 'Not publishable: the skilldelta policy is not valid';
  const which = only ?? `${held.length.toLocaleString('en-US')} of ${plural(skills.length, 'skill')}`;
  return `Not publishable: ${which} may not ship`;
}

export function renderPublishMarkdown(report: Report, { whole }: { whole: boolean }): string {
  const [held, cleared] = [report.skills.filter((skill) => !mayShip(skill)), report.skills.filter(mayShip)];
  const tableOf = (skills: readonly SkillReport[], heading: string): string => {
    const shown = whole ? skills : skills.slice(0, MOST_ROWS);
    const rows = shown.map((skill) => [mono(skill.path), message(decidingReasons(skill).join(' '))]);
    const rest = skills.length - shown.length;
    return paragraphs(table(['Skill', heading], rows), rest > 0 ? `The report has ${plural(rest, 'more skill')}.` : '');
  };
  const findings = held.flatMap((skill) =>
    findingsToMend(skill).map((finding) => {
      const place = mono(`${fileOf(skill, finding)}:${finding.line}`);
      return `**${finding.priority}** ${place} ${message(findingPhrase(finding))}`;
    }),
  );
  const clearedTable = tableOf(cleared, 'Why it may ship');
  const notices = report.notices.map((notice) => message(notice.message));
  const footer = [report.head.commit?.slice(0, 7) ?? '', ...closingNotes(report)].filter(Boolean).join(' · ');
  return `${paragraphs(
    `### ${report.gate.reasons.length > 0 ? '❌' : report.skills.some(restsOnPart) ? '⚠️' : '✅'} ${message(publishHeadline(report))}`,
    tableOf(held, 'Why it may not ship'),
    section('#### Findings to mend', bullets(findings, whole ? Infinity : MOST_FINDINGS)),
    bullets(notices, whole ? Infinity : MOST_FINDINGS),
    held.length > 0 ? folded(`${plural(cleared.length, 'skill')} that may ship`, clearedTable) : clearedTable,
    footer && `<sub>${message(footer)}</sub>`,
  )}\n`;
}

export function renderPublishTerminal(report: Report, palette: Palette): string {
  const mark = (met: boolean): string => (met ? palette.green('✔') : palette.red('✖'));
  const block = (skill: SkillReport): string[] => [
    `${mark(mayShip(skill))} ${palette.bold(plainText(skill.path))}`,
    ...decidingReasons(skill).map((reason) => `    ${paint(reason, palette)}`),
    ...findingsToMend(skill).map((finding) => {
      const place = `${plainText(fileOf(skill, finding))}:${finding.line}`;
      return `    ${palette.dim(`${finding.priority} ${place}`)}  ${paint(findingPhrase(finding), palette)}`;
    }),
  ];
  // What is held back comes last, where it is still on the screen.
  const skills = report.skills.toSorted((a, b) => Number(mayShip(b)) - Number(mayShip(a)));
  const ending = [
    ...report.notices.map((notice) => `${palette.yellow('note')} ${paint(notice.message, palette)}`),
    `${mark(report.gate.reasons.length === 0)} ${palette.bold(paint(publishHeadline(report), palette))}`,
    ...closingNotes(report).map((note) => palette.dim(`  ${plainText(note)}`)),
  ];
  return `${[...skills.flatMap(block), '', ...ending].join('\n')}\n`;
}

function restsOnPart({ publish }: SkillReport): boolean {
  return publish?.conditions.some(({ partial }) => partial) ?? false;
}

function mayShip({ publish }: SkillReport): boolean {
  return publish?.publishable === true;
}

/** For a skill that is held back, only the conditions that it fails. */
function decidingReasons(skill: SkillReport): string[] {
  return (skill.publish?.conditions ?? []).filter(({ met }) => met === mayShip(skill)).map(({ reason }) => reason);
}

function findingsToMend({ findings, publish }: SkillReport): Finding[] {
  const scoresTooLow = publish?.conditions.some(({ kind, met }) => kind === 'rubric' && !met);
  return findings.filter(isOpen).filter(({ priority }) => priority === 'P0' || (priority === 'P1' && scoresTooLow));
}

function closingNotes(report: Report): string[] {
  return [...leftOutSummary(report), report.gate.reasons.length === 0 ? NOT_CHECKED : ''].filter(Boolean);
}
