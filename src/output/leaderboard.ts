import Table from 'cli-table3';
import { groupBy } from '../common/collections.js';
import { signedPoints } from '../common/figures.js';
import { code, listOf, plural } from '../common/text.js';
import { PRIORITIES } from '../report/finding.js';
import { type Leaderboard, type Ranking, type Standing, TREND_DAYS } from '../report/leaderboard.js';
import { type Grid, VERDICT_WORDS } from './benchmark-phrases.js';
import { dayOf, intervalPhrase, ratesPhrase } from './history.js';
import { bullets, message, paragraphs, table, text } from './markdown.js';
import { paint, type Palette } from './palette.js';
import { NOT_CHECKED, signed } from './phrases.js';

const ROWS_IN_TERMINAL = 20;
const LONGEST_NAME = 60;
const MOST_REASONS = 10;
const SKILLS_NAMED = 5;

/** A heading, a table and what to know about it, all as messages. */
interface Part {
  readonly heading: string;
  readonly grid: Grid;
  readonly note: string;
  /** Which skills are not in the table, a line for each reason. */
  readonly gaps: readonly string[];
}

export function renderLeaderboard(board: Leaderboard, { mostRows = Infinity }: { mostRows?: number } = {}): string {
  const parts = partsOf(board).flatMap(({ heading, grid: { header, rows }, note, gaps }) => [
    `## ${message(heading)}`,
    table(
      header,
      rows.slice(0, mostRows).map((row) => row.map(message)),
    ),
    message(`${restPhrase(rows.length - mostRows)}${note}`),
    bullets(gaps.map(message), MOST_REASONS),
  ]);
  const facts = [dayOf(board.date), board.head.commit?.slice(0, 7), `skilldelta ${board.tool.version}`];
  const footer = `<sub>${facts.filter(Boolean).join(' · ')}</sub>`;
  return `${paragraphs(`# Skill leaderboard: ${text(board.title)}`, ...parts, bullets(board.notices.map(message)), footer)}\n`;
}

export function leaderboardText(board: Leaderboard, palette: Palette): string {
  const parts = partsOf(board).map(({ heading, grid: { header, rows }, note, gaps }) => {
    const grid = new Table({ head: [...header], style: { head: [], border: [], compact: true } });
    grid.push(...rows.slice(0, ROWS_IN_TERMINAL).map((row) => row.map((cell) => paint(cell, palette))));
    const end = paint(`${restPhrase(rows.length - ROWS_IN_TERMINAL)}${note}`, palette);
    const unranked = gaps.slice(0, MOST_REASONS).map((gap) => `${palette.dim('no result:')} ${paint(gap, palette)}`);
    const shown = rows.length > 0 ? [grid.toString()] : [];
    return [palette.bold(paint(heading, palette)), ...shown, palette.dim(end), ...unranked].join('\n');
  });
  return `${paragraphs(...parts, ...board.notices.map((notice) => `note: ${paint(notice, palette)}`))}\n`;
}

function restPhrase(count: number): string {
  return count > 0 ? `The site has ${plural(count, 'more skill')}. ` : '';
}

function partsOf({ skills, benchmarks }: Leaderboard): Part[] {
  const namesakes = groupBy(skills, ({ name }) => name);
  const label = ({ name, path }: Pick<Standing, 'name' | 'path'>): string =>
    namesakes.get(name)?.length === 1 ? code(name, LONGEST_NAME) : code(path);
  const hasTrends = skills.some(({ change }) => change !== null);
  const rows = skills.map((skill) => [
    ...[skill.rank, label(skill), skill.static, skill.rubric].map((cell) => String(cell ?? '–')),
    skill.verdict ?? 'not scored',
    PRIORITIES.flatMap((level) => (skill.findings[level] > 0 ? `${skill.findings[level]} ${level}` : [])).join(', ') ||
      'none',
    ...(hasTrends ? [skill.change === null ? '–' : signed(skill.change)] : []),
  ]);
  const header = [
    'Rank',
    'Skill',
    'Static',
    'Rubric',
    'Verdict',
    'Findings',
    ...(hasTrends ? [`${TREND_DAYS} days`] : []),
  ];
  return [
    ...benchmarks.map((ranking) => rankingPart(ranking, label)),
    { heading: 'Static scores', grid: { header, rows }, note: NOT_CHECKED, gaps: [] },
  ];
}

function rankingPart(ranking: Ranking, label: (skill: Pick<Standing, 'name' | 'path'>) => string): Part {
  const rows = ranking.results.map(({ rank, benchmark, ...skill }) => [
    String(rank ?? '–'),
    label(skill),
    benchmark.card ? `${benchmark.card.score.toFixed(1)}, ${benchmark.card.label}` : '–',
    ratesPhrase(benchmark),
    `${signedPoints(benchmark.gain.mean)} (${intervalPhrase(benchmark)})`,
    VERDICT_WORDS[benchmark.verdict],
    dayOf(benchmark.date),
  ]);
  const { length } = ranking.missing;
  const rest = length > 0 ? ` ${plural(length, 'skill has', 'skills have')} no such result, and no rank here.` : '';
  return {
    heading: `Against no skill, on ${code(ranking.model, LONGEST_NAME)}`,
    grid: { header: ['Rank', 'Skill', 'Card score', 'Pass rate', 'Gain (90% interval)', 'Verdict', 'Date'], rows },
    note: conditionsPhrase(ranking) + rest,
    gaps: Array.from(
      groupBy(ranking.missing, ({ reason }) => reason),
      ([reason, skills]) => `${listOf(skills.map(label), SKILLS_NAMED)}: ${reason}`,
    ),
  };
}

export function conditionsPhrase({ agent, judge }: Pick<Ranking, 'agent' | 'judge'>): string {
  return `Agent: ${agent}. Judge: ${code(judge, LONGEST_NAME)}. Each skill ran its own suite, so a gain also shows how hard that suite is.`;
}
