import { groupBy, uniqueBy } from '../../common/collections.js';
import { compareText } from '../../common/text.js';
import { pastBenchmarkPhrase, pastScorePhrases } from '../history.js';
import { capabilityClauses, coveragePhrase, findingPhrase } from '../phrases.js';
import type { PastBenchmark } from '../../report/history.js';
import type { Leaderboard, Ranking, Standing } from '../../report/leaderboard.js';
import { inTree } from '../../report/paths.js';
import type { SkillReport } from '../../report/report.js';
import { lineChart, type Point } from './chart.js';
import { type Page, renderTemplate } from './frame.js';

const MOST_FINDINGS = 100;
const MOST_CAPABILITIES = 20;

/** How a skill stands in one benchmark ranking. */
export type Placing = { readonly ranking: Ranking } & (Ranking['results'][number] | Ranking['missing'][number]);

export interface SkillPageData {
  readonly board: Leaderboard;
  readonly standing: Standing;
  readonly skill: SkillReport;
  readonly placings: readonly Placing[];
  readonly repositoryUrl: string | null;
}

export function skillPage(data: SkillPageData): Page {
  const { board, standing, skill, repositoryUrl } = data;
  const { commit } = board.head;
  const folder = inTree(skill.path).split('/').map(encodeURIComponent).join('/');
  const html = renderTemplate('skill', {
    ...data,
    sourceUrl: repositoryUrl && commit && `${repositoryUrl}/tree/${commit}/${folder}`,
    coverage: coveragePhrase(skill),
    findings: skill.findings.slice(0, MOST_FINDINGS),
    capabilities: capabilityClauses(skill.capabilities, MOST_CAPABILITIES),
    scoreChart: scoreChart(standing, board.date),
    gainChart: gainChart(standing),
    findingPhrase,
    pastBenchmarkPhrase,
    pastScorePhrases,
  });
  return { file: `skill/${standing.slug}.html`, title: standing.name, html };
}

function scoreChart(standing: Standing, now: string): string {
  if (standing.history.length === 0) return '';
  const evaluations = [...standing.history, { ...standing, date: now }];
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

/** A line for each way of benchmarking, since a line through two models would show a change that never was. */
function gainChart({ history }: Standing): string {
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
