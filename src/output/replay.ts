import { code, plural, truncate } from '../common/text.js';
import { blocks } from '../report/gate.js';
import type { Report } from '../report/report.js';
import { bullets, message, mono, paragraphs, table } from './markdown.js';
import { plainText } from './messages.js';
import { fileOf } from './phrases.js';
import { outcomeLines, paint, type Palette } from './terminal.js';
import { outcomeOf } from './verdict.js';

export interface ReplayedChange {
  readonly commit: string;
  readonly date: string;
  readonly title: string;
  readonly report: Report;
}

const LONGEST_TITLE = 72;
const BLOCKERS_SHOWN = 5;

export function replayText(changes: readonly ReplayedChange[], palette: Palette): string {
  const lines = changes.flatMap(({ commit, date, title, report }) => {
    const blockers = bullets(blockersOf(report), BLOCKERS_SHOWN).split('\n').filter(Boolean);
    return [
      `${palette.yellow(commit.slice(0, 7))} ${palette.dim(date)} ${plainText(truncate(title, LONGEST_TITLE))}`,
      ...outcomeLines(report, palette).map((line) => `  ${line}`),
      ...blockers.map((line) => `    ${paint(line, palette)}`),
    ];
  });
  return `${[...lines, '', palette.bold(tally(changes))].join('\n')}\n`;
}

export function replayMarkdown(changes: readonly ReplayedChange[]): string {
  const rows = changes.map(({ commit, date, title, report }) => [
    commit.slice(0, 7),
    date,
    mono(title, LONGEST_TITLE),
    message(outcomeOf(report, 'it').sentence),
  ]);
  return `${paragraphs(`### ${tally(changes)}`, table(['Commit', 'Date', 'Change', 'Gate'], rows))}\n`;
}

function blockersOf({ skills, gate }: Report): string[] {
  return skills.flatMap((skill) =>
    skill.findings
      .filter((finding) => blocks(finding, gate))
      .map((finding) => `${code(`${fileOf(skill, finding)}:${finding.line}`)} ${plainText(finding.message)}`),
  );
}

function tally(changes: readonly ReplayedChange[]): string {
  const touching = changes.filter(({ report }) => report.skills.length > 0).length;
  const blocked = changes.filter(({ report }) => report.gate.reasons.length > 0).length;
  return `Of ${plural(changes.length, 'change')}, ${touching} touched a skill and ${blocked} would have been blocked.`;
}
