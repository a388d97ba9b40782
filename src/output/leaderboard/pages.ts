// The leaderboard's ranking pages and skill pages.
import { groupBy, uniqueBy } from '../../common/collections.js';
import { compareText, truncate } from '../../common/text.js';
import { comparableEvaluations, type PastBenchmark } from '../../report/history.js';
import { type Leaderboard, type Ranking, type RankedSkill, TREND_DAYS } from '../../report/leaderboard.js';
import { toTreePath, type SkillReport } from '../../report/report.js';
import { styled } from '../document.js';
import { capabilityClauses, coveragePhrase, findingPhrase, HOST_VERDICTS } from '../phrases.js';
import { historyTable } from '../results/history.js';
import { conditionsPhrase } from '../results/leaderboard.js';
import { medianScore } from './badges.js';
import { lineChart, type Point, sparkline } from './chart.js';
import { type Page, renderTemplate } from './frame.js';

const MAX_DESCRIPTION_LENGTH = 240;
const MAX_FINDINGS = 100;
const MAX_CAPABILITIES = 20;

/** The rankings: the static one, and then one for each model, agent and judge. */
export function rankingPages(board: Leaderboard): Page[] {
  const standings = new Map(board.skills.map((skill) => [skill.path, skill]));
  const byName = groupBy(board.skills, ({ name }) => name);
  const shared = {
    board,
    standings,
    isAmbiguous: ({ name }: Pick<RankedSkill, 'name'>) => byName.get(name)?.length !== 1,
    brief: ({ description }: RankedSkill) => truncate(description ?? '', MAX_DESCRIPTION_LENGTH),
  };
  const index = renderTemplate('index', {
    ...shared,
    TREND_DAYS,
    tiles: tilesOf(board),
    hasTrends: board.skills.some(({ history }) => history.length > 0),
    trendOf: (skill: RankedSkill) => sparkline(staticScoresOf(skill)),
  });
  const rankings = board.benchmarks.map((ranking) => ({
    file: `benchmark/${ranking.slug}.html`,
    title: titleOf(ranking, board),
    html: renderTemplate('ranking', {
      ...shared,
      ranking,
      conditions: conditionsPhrase(ranking),
      missing: [...groupBy(ranking.missing, ({ reason }) => reason)],
    }),
  }));
  return [{ file: 'index.html', title: 'Static scores', html: index }, ...rankings];
}

function titleOf({ model, agent, judge }: Ranking, { benchmarks }: Leaderboard): string {
  const isAlone = benchmarks.filter((other) => other.model === model).length === 1;
  return `Benchmark on ${model}${isAlone ? '' : ` (${agent}; judged by ${judge})`}`;
}

function tilesOf({ skills, benchmarks }: Leaderboard): { figure: string; label: string }[] {
  const tile = (count: number | null, label: string): { figure: string; label: string } => ({
    figure: count?.toLocaleString('en-US') ?? '–',
    label,
  });
  const benchmarked = new Set(benchmarks.flatMap(({ results }) => results.map(({ path }) => path)));
  return [
    tile(skills.length, skills.length === 1 ? 'skill' : 'skills'),
    tile(medianScore(skills), 'median static score'),
    tile(skills.filter(({ findings }) => findings.P0 > 0).length, 'with a blocker'),
    benchmarked.size > 0
      ? tile(benchmarked.size, 'benchmarked')
      : tile(
          skills.filter(({ verdict }) => verdict === 'Excellent' || verdict === 'Good').length,
          'rated Good or better',
        ),
  ];
}

/** The recorded scores, and the current one if it is not the last of them. */
function staticScoresOf({ history, static: current }: RankedSkill): number[] {
  const recorded = comparableEvaluations(history).map((evaluation) => evaluation.static);
  return (recorded.at(-1) === current ? recorded : [...recorded, current]).filter((score) => score !== null);
}

/** A skill's result in one benchmark ranking, or why it has none. */
export type RankingEntry = { readonly ranking: Ranking } & (Ranking['results'][number] | Ranking['missing'][number]);

interface SkillPageData {
  readonly board: Leaderboard;
  readonly standing: RankedSkill;
  readonly skill: SkillReport;
  readonly entries: readonly RankingEntry[];
  readonly repositoryUrl: string | null;
}

export function skillPage(data: SkillPageData): Page {
  const { board, standing, skill, repositoryUrl } = data;
  const { commit } = board.head;
  const folder = toTreePath(skill.path).split('/').map(encodeURIComponent).join('/');
  const html = renderTemplate('skill', {
    ...data,
    sourceUrl: repositoryUrl && commit && `${repositoryUrl}/tree/${commit}/${folder}`,
    coverage: coveragePhrase(skill),
    findings: skill.findings.slice(0, MAX_FINDINGS),
    capabilities: capabilityClauses(skill.capabilities, MAX_CAPABILITIES),
    scoreChart: scoreChart(standing, board.date),
    gainChart: gainChart(standing),
    findingPhrase,
    history: historyTable(standing.history, repositoryUrl),
    hosts: skill.hosts.map(({ title, verdict, reasons }) => {
      const { tone, words } = HOST_VERDICTS[verdict];
      return { verdict: [title, ': ', styled(tone, words)], reasons: reasons.join(' ') };
    }),
  });
  return { file: `skill/${standing.slug}.html`, title: standing.name, html };
}

function scoreChart(standing: RankedSkill, now: string): string {
  const history = comparableEvaluations(standing.history);
  if (history.length === 0) return '';
  const evaluations = [...history, { ...standing, date: now }];
  const pointsOf = (score: 'static' | 'rubric'): Point[] => {
    let time = '';
    return evaluations.flatMap(({ date, [score]: value }) => {
      // The run for one commit can finish after that for the next, and the line must not run backwards.
      if (date > time) time = date;
      return value === null ? [] : [{ time, value }];
    });
  };
  const series = [
    { name: 'Static score', points: pointsOf('static') },
    { name: 'Rubric total', points: pointsOf('rubric') },
  ];
  return lineChart({ label: 'Scores over time', series, min: 0, max: 100, stepped: true });
}

/** One line for each model, agent and judge. A line through two models would suggest that the skill changed. */
function gainChart({ history }: RankedSkill): string {
  const nameOf = ({ model, agent, judge }: PastBenchmark): string => `${model} (${agent}; judged by ${judge})`;
  const all = history.flatMap(({ benchmarks }) => benchmarks).sort((a, b) => compareText(a.date, b.date));
  const distinct = uniqueBy(all, (benchmark) => benchmark.date + nameOf(benchmark));
  const series = [...groupBy(distinct, nameOf)].map(([name, benchmarks]) => ({
    name,
    points: benchmarks.map(({ date, gain }) => ({
      time: date,
      value: gain.mean * 100,
      low: gain.low * 100,
      high: gain.high * 100,
    })),
  }));
  if (series.every(({ points }) => points.length < 2)) return '';
  const min = distinct.some(({ gain }) => gain.low < 0) ? -100 : 0;
  return lineChart({ label: 'Gain over no skill, over time', series, min, max: 100 });
}
