// Works out how each score changed, and separates a real drop from noise. One run says little, so a task that dropped
// is run again before any alert.
import { sum } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { margin, meanDelta } from '../../harness/stats/estimate.js';
import { dropPValue } from '../../harness/stats/exact-test.js';
import { mean } from '../../harness/stats/moments.js';
import type { Sample } from '../../harness/stats/runs.js';
import type { DimensionResult, PastProfile, Profile, Signal, TaskCounts, TaskResult } from '../../report/profile.js';
import { toTenths, weighted } from './interval.js';
import { type ProfileDimension, type ProfileRubric, speedOf } from './rubric.js';

/** An alert needs a drop of more than this many points. */
const ALERT_DROP = 5;
export const RECHECK_RUNS = 7;
const MAX_RECHECKS_PER_DIMENSION = 2;
/** How many earlier profiles show how often a task used to pass. */
const MAX_POOLED_PROFILES = 5;
/** Low, because each of twelve dimensions is tested, and the rechecked tasks were picked for good past results. */
const MAX_P_VALUE = 0.01;
/** A task that passes at most this often counts as broken. */
export const MAX_BROKEN_PASS_RATE = 0.15;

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

/**
 * Two profiles may measure different things, because logs can be missing or a run can fail. So each task and signal is
 * compared with its own last result, and a gap in one profile hides no change. `baseline` is newest first.
 */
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
function talliesOf({ id, digest }: TaskCounts, profiles: readonly PastProfile[]): TaskCounts[] {
  return profiles.flatMap(({ tasks }) =>
    tasks.filter((task) => task.id === id && task.digest === digest && task.runs > 0),
  );
}

function lastSignal(id: string, dimension: string, baseline: readonly PastProfile[]): Signal | undefined {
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

/** Earlier profiles of this agent and mode, newest first: those on this model, or else on the last model used. */
export function baselineFor(
  past: readonly PastProfile[],
  { agent, mode, model }: Pick<Profile, 'agent' | 'mode' | 'model'>,
): PastProfile[] {
  // Skip profiles with an unconfirmed drop. As a baseline, they would hide that drop.
  const confirmed = past.filter(({ unconfirmed = [] }) => unconfirmed.length === 0);
  const matching = confirmed.filter((profile) => profile.agent === agent && profile.mode === mode).toReversed();
  const wanted = matching.some((profile) => profile.model === model) ? model : matching[0]?.model;
  return matching.filter((profile) => profile.model === wanted);
}

export function hasDropped({ change }: Pick<DimensionResult, 'change'>): boolean {
  return change !== null && change < -ALERT_DROP;
}

/** In each dimension that dropped, the tasks that dropped most. */
export function tasksToRecheck(
  dimensions: readonly DimensionResult[],
  tasks: readonly TaskResult[],
  baseline: readonly PastProfile[],
): TaskResult[] {
  const dropOf = (task: TaskResult, maxProfiles?: number): number => {
    const before = pastPasses(task, baseline, maxProfiles);
    return before.runs === 0 || task.runs === 0 ? 0 : before.passed / before.runs - task.passed / task.runs;
  };
  return dimensions.filter(hasDropped).flatMap(({ id }) =>
    tasks
      .filter((task) => task.dimension === id && dropOf(task, 1) > 0)
      .sort((a, b) => dropOf(b) - dropOf(a))
      .slice(0, MAX_RECHECKS_PER_DIMENSION),
  );
}

/** `rechecks` holds only the extra runs. The first run would bias the test, because it was picked for being bad. */
export function alertsFor(
  dimensions: readonly DimensionResult[],
  rechecks: readonly TaskResult[],
  baseline: readonly PastProfile[],
): Profile['alerts'] {
  return dimensions.filter(hasDropped).flatMap((dimension) => {
    const own = rechecks.filter((task) => task.dimension === dimension.id);
    const reasons = [...taskReasons(own, baseline), ...signalReasons(dimension, baseline)];
    return reasons.length === 0
      ? []
      : { dimension: dimension.id, message: `${describeDrop(dimension)} ${reasons.join(' ')}` };
  });
}

/** Drops that a recheck might have confirmed if all its runs had finished. They are neither an alert nor noise. */
export function unconfirmedDrops(
  dimensions: readonly DimensionResult[],
  rechecks: readonly TaskResult[],
  baseline: readonly PastProfile[],
  alerts: Profile['alerts'],
): Profile['unconfirmed'] {
  const open = dimensions.filter(({ id }) => !alerts.some(({ dimension }) => dimension === id));
  return open.flatMap((dimension) => {
    const own = rechecks.filter((task) => task.dimension === dimension.id);
    const unfinished = own.find(({ runs }) => runs < RECHECK_RUNS);
    if (!unfinished || !isBeyondNoise(samplesOf(own, baseline, 'failed'))) return [];
    const why = `The further runs of ${code(unfinished.id)} did not finish, so the next profile tests it again.`;
    return { dimension: dimension.id, message: `${describeDrop(dimension)} ${why} ${unfinished.error ?? ''}`.trim() };
  });
}

function describeDrop({ id, change }: DimensionResult): string {
  return `${code(id)} fell by ${plural(Math.round(-(change ?? 0)), 'point')}.`;
}

function taskReasons(rechecks: readonly TaskResult[], baseline: readonly PastProfile[]): string[] {
  if (rechecks.length === 0 || !isBeyondNoise(samplesOf(rechecks, baseline, 'passed'))) return [];
  const before = describePasses(rechecks.map((task) => pastPasses(task, baseline)));
  return [
    `${listOf(rechecks.map(({ id }) => code(id)))} passed ${describePasses(rechecks)} further runs, against ${before} before.`,
  ];
}

function samplesOf(
  rechecks: readonly TaskResult[],
  baseline: readonly PastProfile[],
  countErrorsAs: 'passed' | 'failed',
): Sample[] {
  return rechecks.map((task) => {
    const passed = task.passed + (countErrorsAs === 'passed' ? RECHECK_RUNS - task.runs : 0);
    return { candidate: outcomes({ passed, runs: RECHECK_RUNS }), baseline: outcomes(pastPasses(task, baseline)) };
  });
}

/** The exact test needs many earlier runs, so for a broken task a drop beyond the margin is enough. */
function isBeyondNoise(samples: readonly Sample[]): boolean {
  const isBroken = mean(samples.flatMap(({ candidate }) => candidate)) <= MAX_BROKEN_PASS_RATE;
  return dropPValue(samples) <= MAX_P_VALUE || (isBroken && meanDelta(samples) + margin(samples) < 0);
}

/** Times and logs cannot be run again. They have dropped if the old and new intervals do not overlap. */
function signalReasons({ id, signals }: DimensionResult, baseline: readonly PastProfile[]): string[] {
  return signals.flatMap((now) => {
    const before = lastSignal(now.id, id, baseline);
    if (!before || now.high >= before.low || ['tasks', 'probes'].includes(now.id)) return [];
    return `${code(now.id)} went from ${Math.round(before.score)} to ${Math.round(now.score)}.`;
  });
}

function pastPasses(
  task: TaskCounts,
  baseline: readonly PastProfile[],
  maxProfiles: number = MAX_POOLED_PROFILES,
): Passes {
  return sumPasses(talliesOf(task, baseline).slice(0, maxProfiles));
}

function outcomes({ passed, runs }: Passes): number[] {
  return Array.from({ length: runs }, (_, index) => Number(index < passed));
}

type Passes = Pick<TaskCounts, 'passed' | 'runs'>;

export function sumPasses(tallies: readonly Passes[]): Passes {
  return { passed: sum(tallies.map(({ passed }) => passed)), runs: sum(tallies.map(({ runs }) => runs)) };
}

export function describePasses(tallies: readonly Passes[]): string {
  const { passed, runs } = sumPasses(tallies);
  return `${passed} of ${runs}`;
}
