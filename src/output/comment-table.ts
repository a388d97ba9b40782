import { posix } from 'node:path';
import { groupBy } from '../common/collections.js';
import { plural } from '../common/text.js';
import { countFindings } from '../report/finding.js';
import { blocks } from '../report/gate.js';
import type { Report, SkillReport } from '../report/report.js';
import { benchmarkCell, hasRegressed } from './benchmark.js';
import { folded, message, mono, paragraphs, table, text } from './markdown.js';
import { changePhrase, coveragePhrase, deltaCaveat, findingsPhrase, scorePhrase, skillLabeller } from './phrases.js';

const ROWS_SHOWN = 12;
const FEWEST_IN_MASS_MOVE = 4;
const LONGEST_LABEL = 80;

/** The table of skills, worst news first. Rows past one screen are folded, and those past `most` are only counted. */
export function skillsTable(report: Report, most: number): string {
  const label = skillLabeller(report);
  const quietMoves = groupBy(report.skills.filter(isQuietMove), moveOf);
  const massMoves = [...quietMoves].filter(([, skills]) => skills.length >= FEWEST_IN_MASS_MOVE);
  const inMassMove = new Set(massMoves.flatMap(([, skills]) => skills));
  const ranked = report.skills
    .filter((skill) => !inMassMove.has(skill))
    .map((skill) => ({ skill, urgency: urgencyOf(skill, report) }))
    .sort((a, b) => b.urgency - a.urgency);

  const isBenchmarked = report.skills.some(({ benchmark }) => benchmark !== null);
  const withBenchmark = (cells: string[], cell: string): string[] =>
    isBenchmarked ? cells.toSpliced(-1, 0, cell) : cells;
  const header = withBenchmark(['Skill', 'Static', 'Rubric', 'Findings'], 'Benchmark');
  const rows = [
    ...massMoves.map(([move, skills]) =>
      withBenchmark([`${plural(skills.length, 'skill')} moved ${move}`, '±0', '±0', 'none new'], '–'),
    ),
    ...ranked.map(({ skill }) => withBenchmark(rowOf(skill, label(skill)), benchmarkCell(skill.benchmark))),
  ];
  const shown = Math.min(ROWS_SHOWN, most);
  const omitted = rows.length > most ? `… and ${rows.length - most} more, in \`report.json\`.` : '';
  const rest = paragraphs(table(header, rows.slice(shown, most)), omitted);
  const caveat = deltaCaveat(report.skills);
  return paragraphs(
    table(header, rows.slice(0, shown)),
    folded(plural(rows.length - shown, 'more skill'), rest),
    caveat && `<sub>${caveat}</sub>`,
  );
}

function rowOf(skill: SkillReport, label: string): string[] {
  const { scores, unscored, change } = skill;
  const whyUnscored = unscored === null || change === 'removed' ? '–' : text(`not scored: ${unscored}`);
  // A blocker sets the verdict and leaves the total, which alone would look sound.
  const warning = scores.rubric.verdict === 'Not Ready' ? ' **Not Ready**' : '';
  return [
    `${mono(label, LONGEST_LABEL)} ${message(changePhrase(skill))}`.trim(),
    scores.static.head === null ? whyUnscored : scorePhrase(scores.static),
    scores.rubric.head === null ? '–' : `${scorePhrase(scores.rubric)}${warning} <sub>${coveragePhrase(skill)}</sub>`,
    unscored === null || skill.findings.length > 0 ? findingsPhrase(skill) : '–',
  ];
}

function urgencyOf(skill: SkillReport, { gate }: Report): number {
  const { findings, scores, error } = skill;
  const signsWorstFirst = [
    error !== null || hasRegressed(skill) || findings.some((finding) => blocks(finding, gate)),
    countFindings(findings, 'new', 'P1') > 0,
    (scores.static.delta ?? 0) < 0,
    countFindings(findings, 'fixed') > 0,
    countFindings(findings, 'new') > 0,
  ];
  return signsWorstFirst.reduce((urgency, sign) => urgency * 2 + Number(sign), 0);
}

function isQuietMove({ change, findings, scores, benchmark }: SkillReport): boolean {
  const unchanged = scores.static.delta === 0 && scores.rubric.delta === 0 && benchmark === null;
  return change === 'renamed' && unchanged && findings.every(({ status }) => status !== 'new' && status !== 'fixed');
}

/** "from `a/` to `b/`", less the folders at the end that both paths share. */
function moveOf({ previousPath, path }: SkillReport): string {
  let [from, to] = [posix.dirname(previousPath ?? path), posix.dirname(path)];
  while (from !== to && posix.basename(from) === posix.basename(to))
    [from, to] = [posix.dirname(from), posix.dirname(to)];
  return from === to ? `within ${mono(`${to}/`)}` : `from ${mono(`${from}/`)} to ${mono(`${to}/`)}`;
}
