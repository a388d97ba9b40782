import { groupBy } from '../../common/collections.js';
import { signedPoints } from '../../common/figures.js';
import { code, listOf, plural } from '../../common/text.js';
import { PRIORITIES } from '../../report/finding.js';
import { type Leaderboard, type RankedSkill, type Ranking, TREND_DAYS } from '../../report/leaderboard.js';
import { type Content, joined, list, literal, page, type Row, section, table } from '../document.js';
import { shortCardScore, VERDICT_WORDS } from '../evaluations/benchmark-phrases.js';
import { NOT_CHECKED, signed } from '../phrases.js';
import { dayOf, intervalPhrase, ratesPhrase } from './history.js';

const MAX_NAME_LENGTH = 60;
const MAX_REASONS = 10;
const MAX_SKILLS_NAMED = 5;

type Labeller = (skill: Pick<RankedSkill, 'name' | 'path'>) => string;

export function describeLeaderboard(board: Leaderboard, maxRows: number = Infinity): Content {
  const byName = groupBy(board.skills, ({ name }) => name);
  const label: Labeller = ({ name, path }) =>
    byName.get(name)?.length === 1 ? code(name, MAX_NAME_LENGTH) : code(path);
  const facts = [dayOf(board.date), board.head.commit?.slice(0, 7) ?? '', `skilldelta ${board.tool.version}`];
  return page(
    { title: ['Skill leaderboard: ', literal(board.title)], level: 1, footer: joined(facts, ' · ') },
    board.benchmarks.map((ranking) => benchmarkRanking(ranking, label, maxRows)),
    staticRanking(board.skills, label, maxRows),
    list(board.notices),
  );
}

function staticRanking(skills: readonly RankedSkill[], label: Labeller, maxRows: number): Content {
  const hasTrends = skills.some(({ change }) => change !== null);
  const header = ['Rank', 'Skill', 'Static', 'Rubric', 'Verdict', 'Findings'];
  const rows = skills.map((skill) => [
    ...[skill.rank, label(skill), skill.static, skill.rubric].map((cell) => String(cell ?? '–')),
    skill.verdict ?? 'not scored',
    PRIORITIES.flatMap((level) => (skill.findings[level] > 0 ? `${skill.findings[level]} ${level}` : [])).join(', ') ||
      'none',
    ...(hasTrends ? [skill.change === null ? '–' : signed(skill.change)] : []),
  ]);
  return section(
    'Static scores',
    topRows(hasTrends ? [...header, `${TREND_DAYS} days`] : header, rows, maxRows, NOT_CHECKED),
  );
}

function benchmarkRanking(ranking: Ranking, label: Labeller, maxRows: number): Content {
  const { model, results, missing } = ranking;
  const header = ['Rank', 'Skill', 'Card score', 'Pass rate', 'Gain (90% interval)', 'Verdict', 'Date'];
  const rows = results.map(({ rank, benchmark, ...skill }) => [
    String(rank ?? '–'),
    label(skill),
    shortCardScore(benchmark.card),
    ratesPhrase(benchmark),
    `${signedPoints(benchmark.gain.mean)} (${intervalPhrase(benchmark)})`,
    VERDICT_WORDS[benchmark.verdict],
    dayOf(benchmark.date),
  ]);
  const unranked =
    missing.length > 0
      ? ` ${plural(missing.length, 'skill has', 'skills have')} no such result, and no rank here.`
      : '';
  const reasons = [...groupBy(missing, ({ reason }) => reason)].map(
    ([reason, skills]) => `${listOf(skills.map(label), MAX_SKILLS_NAMED)}: ${reason}`,
  );
  return section(
    `Against no skill, on ${code(model, MAX_NAME_LENGTH)}`,
    topRows(header, rows, maxRows, conditionsPhrase(ranking) + unranked),
    list(reasons, MAX_REASONS),
  );
}

function topRows(header: Row, rows: readonly Row[], max: number, note: string): Content {
  const rest = rows.length > max ? `The site has ${plural(rows.length - max, 'more skill')}. ` : '';
  return [table(header, rows.slice(0, max)), rest + note];
}

export function conditionsPhrase({ agent, judge }: Pick<Ranking, 'agent' | 'judge'>): string {
  return `Agent: ${agent}. Judge: ${code(judge, MAX_NAME_LENGTH)}. Each skill ran its own suite, so a gain also shows how hard that suite is.`;
}
