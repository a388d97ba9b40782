import { percent, signedPoints } from '../common/figures.js';
import { code } from '../common/text.js';
import type { PastBenchmark, PastEvaluation } from '../report/history.js';
import type { SkillReport } from '../report/report.js';
import { VERDICT_WORDS } from './benchmark-phrases.js';
import { message, table } from './markdown.js';
import { scorePhrase } from './phrases.js';

const LONGEST_MODEL = 60;

/** For the card, newest first. */
export function pastEvaluations({ history = [] }: SkillReport): string {
  const hasBenchmarks = history.some(({ benchmarks }) => benchmarks.length > 0);
  const rows = history.map((evaluation, index) => {
    const { date, commit, blockers, benchmarks } = evaluation;
    const results = benchmarks.map((benchmark) => message(pastBenchmarkPhrase(benchmark)));
    return [
      dayOf(date),
      commit?.slice(0, 7) ?? '–',
      ...pastScorePhrases(evaluation, history[index - 1]),
      String(blockers),
      ...(hasBenchmarks ? [results.join('<br>') || '–'] : []),
    ];
  });
  const header = ['Date', 'Commit', 'Static', 'Rubric', 'P0', ...(hasBenchmarks ? ['Against no skill'] : [])];
  return table(header, rows.reverse());
}

/** The static score and the rubric total, each with its change if it has one. */
export function pastScorePhrases(evaluation: PastEvaluation, before: PastEvaluation | undefined): string[] {
  return (['static', 'rubric'] as const).map((score) => {
    const [head, base] = [evaluation[score], before?.[score] ?? null];
    return scorePhrase({ head, base, delta: head === null || base === null || head === base ? null : head - base });
  });
}

/** "`model`: improved, 62% → 88% (+26)". */
export function pastBenchmarkPhrase(benchmark: PastBenchmark): string {
  const { model, verdict, gain } = benchmark;
  return `${code(model, LONGEST_MODEL)}: ${VERDICT_WORDS[verdict]}, ${ratesPhrase(benchmark)} (${signedPoints(gain.mean)})`;
}

export function ratesPhrase({ withoutSkill, withSkill }: PastBenchmark): string {
  return `${percent(withoutSkill)} → ${percent(withSkill)}`;
}

export function intervalPhrase({ gain }: PastBenchmark): string {
  return `${signedPoints(gain.low)} to ${signedPoints(gain.high)}`;
}

/** The day of a time in ISO form, in UTC. */
export function dayOf(time: string): string {
  return time.slice(0, 10);
}
