import { groupBy } from '../../common/collections.js';
import { plural, truncate } from '../../common/text.js';
import { conditionsPhrase } from '../leaderboard.js';
import { type Leaderboard, type Ranking, type Standing, TREND_DAYS } from '../../report/leaderboard.js';
import { medianScore } from './badges.js';
import { sparkline } from './chart.js';
import { type Page, renderTemplate } from './frame.js';

const LONGEST_DESCRIPTION = 240;

/** The rankings: the static one, and then one for each way of benchmarking. */
export function rankingPages(board: Leaderboard): Page[] {
  const standings = new Map(board.skills.map((skill) => [skill.path, skill]));
  const namesakes = groupBy(board.skills, ({ name }) => name);
  const shared = {
    board,
    standings,
    isAmbiguous: ({ name }: Pick<Standing, 'name'>) => namesakes.get(name)?.length !== 1,
    brief: ({ description }: Standing) => truncate(description ?? '', LONGEST_DESCRIPTION),
  };
  const index = renderTemplate('index', {
    ...shared,
    TREND_DAYS,
    tiles: tilesOf(board),
    hasTrends: board.skills.some(({ history }) => history.length > 0),
    trendOf: (skill: Standing) => sparkline(staticScoresOf(skill)),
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
    tile(skills.length, plural(skills.length, 'skill').replace(/^\S+ /, '')),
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

/** The recorded scores, and the present one if it is not the last of them. */
function staticScoresOf({ history, static: present }: Standing): number[] {
  const recorded = history.map((evaluation) => evaluation.static);
  return (recorded.at(-1) === present ? recorded : [...recorded, present]).filter((score) => score !== null);
}
