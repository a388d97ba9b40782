// Works out how each score changed. Two profiles may measure different things, because logs can be missing or a run can
// fail. So each task and signal is compared with its own last result, and a gap in one profile hides no change.
import { mean } from '../../harness/stats/moments.js';
import type { DimensionResult, PastProfile, Signal, TaskCounts, TaskResult } from '../../report/profile.js';
import { toTenths, weighted } from './interval.js';
import { type ProfileDimension, type ProfileRubric, speedOf } from './rubric.js';

interface ProfileChanges {
  readonly dimensions: DimensionResult[];
  /** The change of the total. Null if nothing was measured before. */
  readonly change: number | null;
  /** True if this profile or the previous one measured something that the other did not. */
  readonly isPartial: boolean;
}

interface TaskPair {
  readonly now: TaskResult;
  readonly before: TaskCounts;
}

/** `baseline` is newest first. */
export function withChanges(
  results: readonly DimensionResult[],
  tasks: readonly TaskResult[],
  rubric: ProfileRubric,
  baseline: readonly PastProfile[],
): ProfileChanges {
  const pairs = tasks.flatMap((now): TaskPair[] => {
    const [before] = talliesOf(now, baseline);
    return before && now.runs > 0 ? [{ now, before }] : [];
  });
  const changeIn = (dimension: ProfileDimension, signals: readonly Signal[]): number | null =>
    meanChange(
      signals.map((signal) => ({
        change: signalChange(signal, dimension.id, { pairs, baseline, rubric }),
        weight: dimension.formula[signal.id] ?? 0,
      })),
    );
  const dimensions = results.map((result) => {
    const dimension = rubric.dimensions.find(({ id }) => id === result.id);
    return { ...result, change: dimension ? changeIn(dimension, result.signals) : null };
  });
  const [previous] = baseline;
  const isPartial = previous !== undefined && coverageKey(previous) !== coverageKey({ dimensions, tasks });
  return { dimensions, change: meanChange(dimensions), isPartial };
}

/** The task's results in the profiles that graded it, in their order. */
export function talliesOf({ id, digest }: TaskCounts, profiles: readonly PastProfile[]): TaskCounts[] {
  return profiles.flatMap(({ tasks }) =>
    tasks.filter((task) => task.id === id && task.digest === digest && task.runs > 0),
  );
}

export function lastSignal(id: string, dimension: string, baseline: readonly PastProfile[]): Signal | undefined {
  return baseline
    .flatMap(({ dimensions }) => dimensions.find((one) => one.id === dimension)?.signals ?? [])
    .find((signal) => signal.id === id);
}

interface ChangeInput {
  readonly pairs: readonly TaskPair[];
  readonly baseline: readonly PastProfile[];
  readonly rubric: ProfileRubric;
}

function signalChange(
  { id, score }: Signal,
  dimension: string,
  { pairs, baseline, rubric }: ChangeInput,
): number | null {
  // Each task has the same weight, however many of its runs were graded. `shareOf` returns null to skip a task.
  const meanOver = (some: readonly TaskPair[], shareOf: (tally: TaskCounts) => number | null): number | null => {
    const changes = some.flatMap((pair) => {
      const [now, before] = [shareOf(pair.now), shareOf(pair.before)];
      return now === null || before === null ? [] : 100 * (now - before);
    });
    return changes.length === 0 ? null : mean(changes);
  };
  switch (id) {
    case 'tasks':
    case 'probes': {
      const own = pairs.filter(({ now }) => now.dimension === dimension && `${now.kind}s` === id);
      return meanOver(own, ({ passed, runs }) => passed / runs);
    }
    case 'speed':
      return meanOver(pairs, ({ seconds }) => (seconds === undefined ? null : speedOf(seconds, rubric.seconds)));
    case 'consistency': {
      const sameRunCount = pairs.filter(({ now, before }) => now.runs === before.runs);
      return meanOver(sameRunCount, ({ passed, runs }) => (runs > 1 && passed > 0 ? Number(passed === runs) : null));
    }
    default: {
      const before = lastSignal(id, dimension, baseline);
      return before ? score - before.score : null;
    }
  }
}

function meanChange(parts: readonly { readonly change: number | null; readonly weight: number }[]): number | null {
  const total = weighted(
    parts.flatMap(({ change, weight }) =>
      change === null ? [] : { score: change, low: change, high: change, weight },
    ),
  );
  return total && toTenths(total.score);
}

/** Equal for profiles that graded the same runs and had the same log signals. */
function coverageKey(profile: {
  readonly dimensions: readonly Pick<DimensionResult, 'id' | 'signals'>[];
  readonly tasks: readonly TaskCounts[];
}): string {
  const tasks = profile.tasks.filter(({ runs }) => runs > 0).map(({ id, digest, runs }) => `${id} ${digest} ${runs}`);
  const logs = profile.dimensions.flatMap(({ id, signals }) =>
    signals.filter((signal) => signal.id.startsWith('log-')).map((signal) => `${id} ${signal.id}`),
  );
  return [...tasks, ...logs].sort().join();
}
