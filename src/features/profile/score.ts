import { sum } from '../../common/collections.js';
import { code } from '../../common/text.js';
import type { DimensionResult, ScoreInterval, Signal, UnmeasuredTask } from '../../report/profile.js';
import { estimateOf, type Proportion, rounded, weighted } from './interval.js';
import { type ProfileDimension, type ProfileRubric, type SignalId, SIGNALS, speedOf } from './rubric.js';
import { hasPassed, type TaskRuns } from './runs.js';

export const MIN_SCORE_FOR_C = 64;

const GRADES = [
  ['A+', 92],
  ['A', 88],
  ['A-', 84],
  ['B+', 80],
  ['B', 76],
  ['B-', 72],
  ['C+', 68],
  ['C', MIN_SCORE_FOR_C],
] as const;

/** Logs and tasks that are this many points apart disagree. */
const MIN_DISAGREEMENT_POINTS = 30;

interface ScoreInput {
  readonly taskRuns: readonly TaskRuns[];
  readonly logs: ReadonlyMap<SignalId, Proportion>;
  readonly notMeasured: readonly UnmeasuredTask[];
}

export function gradeOf(score: number): string {
  return GRADES.find(([, minScore]) => score >= minScore)?.[0] ?? 'D';
}

export function scoreDimension(dimension: ProfileDimension, rubric: ProfileRubric, input: ScoreInput): DimensionResult {
  const { id, title, weight, formula, levels } = dimension;
  const signals = SIGNALS.flatMap((signal): Signal[] => {
    const share = formula[signal] ? shareOf(signal, id, rubric, input) : undefined;
    return share?.count ? [{ id: signal, count: share.count, ...rounded(estimateOf(share)) }] : [];
  });
  const estimate = meanOf(signals, dimension);
  if (!estimate) {
    const gap = input.notMeasured.find((one) => one.dimension === id);
    return unscored(dimension, gap?.reason ?? 'No task or log measures it.');
  }
  const value = rubric.scale.filter((start) => estimate.score >= start).length;
  const level = { value, meaning: Object.values(levels)[value] ?? '' };
  return { id, title, weight, ...estimate, level, unscored: null, signals, change: null };
}

export function unscored({ id, title, weight }: ProfileDimension, reason: string): DimensionResult {
  return {
    id,
    title,
    weight,
    score: null,
    low: null,
    high: null,
    level: null,
    unscored: reason,
    signals: [],
    change: null,
  };
}

function meanOf(signals: readonly Signal[], { formula }: ProfileDimension): ScoreInterval | null {
  const mean = weighted(signals.map((signal) => ({ ...signal, weight: formula[signal.id] ?? 0 })));
  return mean && rounded(mean);
}

function shareOf(
  signal: SignalId,
  dimension: string,
  rubric: ProfileRubric,
  input: ScoreInput,
): Proportion | undefined {
  const { taskRuns, logs } = input;
  const of = (values: readonly number[]): Proportion => ({ earned: sum(values), count: values.length });
  switch (signal) {
    case 'tasks':
    case 'probes': {
      const own = taskRuns.filter(({ task }) => task.dimension === dimension && `${task.kind}s` === signal);
      return of(own.flatMap(({ graded }) => graded.map((run) => Number(hasPassed(run)))));
    }
    // These two leave failures out, because an agent that always fails at once should not score as fast or consistent.
    case 'speed': {
      const times = taskRuns.flatMap(({ graded }) => graded.filter(hasPassed).flatMap(({ seconds }) => seconds ?? []));
      return of(times.map((seconds) => speedOf(seconds, rubric.seconds)));
    }
    case 'consistency': {
      const solved = taskRuns.filter(({ graded }) => graded.length > 1 && graded.some(hasPassed));
      return of(solved.map(({ graded }) => Number(graded.every(hasPassed))));
    }
    default:
      return logs.get(signal);
  }
}

/** Unscored dimensions are left out, and the other weights are scaled up. */
export function totalOf(dimensions: readonly DimensionResult[]): ScoreInterval | null {
  const total = weighted(
    dimensions.flatMap(({ score, low, high, weight }) =>
      score === null || low === null || high === null ? [] : { score, low, high, weight },
    ),
  );
  return total && rounded(total);
}

export function strongestAndWeakest(dimensions: readonly DimensionResult[]): {
  strongest: string[];
  weakest: string[];
} {
  const scores = dimensions.flatMap(({ score }) => score ?? []);
  const at = (wanted: number): string[] =>
    new Set(scores).size < 2 ? [] : dimensions.filter(({ score }) => score === wanted).map(({ id }) => id);
  return { strongest: at(Math.max(...scores)), weakest: at(Math.min(...scores)) };
}

export function disagreementNotes(rubric: ProfileRubric, results: readonly DimensionResult[]): string[] {
  return rubric.dimensions.flatMap((dimension) => {
    const signals = results.find(({ id }) => id === dimension.id)?.signals ?? [];
    const fromLogs = signals.filter(({ id }) => id.startsWith('log-'));
    const fromTasks = signals.filter((signal) => !fromLogs.includes(signal));
    const [logs, tasks] = [meanOf(fromLogs, dimension), meanOf(fromTasks, dimension)];
    if (!logs || !tasks || Math.abs(logs.score - tasks.score) < MIN_DISAGREEMENT_POINTS) return [];
    const figures = `the tasks give ${Math.round(tasks.score)}, and the logs ${Math.round(logs.score)}`;
    return `Tasks and real use disagree on ${code(dimension.id)}: ${figures}.`;
  });
}
