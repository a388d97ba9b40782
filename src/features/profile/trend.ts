// Tells a drop from noise. One run of a task says little, so the tasks that fell are run again before any alert.
import { margin, meanDelta } from '../../harness/stats/estimate.js';
import { dropPValue } from '../../harness/stats/exact-test.js';
import { mean } from '../../harness/stats/moments.js';
import type { Sample } from '../../harness/stats/runs.js';
import { code, listOf, plural } from '../../common/text.js';
import type { DimensionResult, PastProfile, Profile, Tally, TaskResult } from '../../report/profile.js';
import { lastSignal, talliesOf } from './change.js';
import { type Passes, passesPhrase, pool } from './tally.js';

/** A dimension must fall by more than this many points. */
const ALERT_DROP = 5;
export const RECHECK_RUNS = 7;
const RECHECKED_A_DIMENSION = 2;
/** How many earlier profiles show how often a task used to pass. */
const PROFILES_POOLED = 5;
/** Low, since twelve dimensions each get a chance, and the tasks that are tested were picked for a good past. */
const HIGHEST_P_VALUE = 0.01;
/** A task that passes no more often than this has all but stopped working. */
export const COLLAPSED = 0.15;

/** The profiles to compare with, newest first: this agent's last in this mode, on this model or else on its last one. */
export function baselineFor(
  past: readonly PastProfile[],
  { agent, mode, model }: Pick<Profile, 'agent' | 'mode' | 'model'>,
): PastProfile[] {
  // A drop that could not be tested would never be reported, if that profile became the baseline.
  const settled = past.filter(({ unconfirmed = [] }) => unconfirmed.length === 0);
  const alike = settled.filter((profile) => profile.agent === agent && profile.mode === mode).toReversed();
  const wanted = alike.some((profile) => profile.model === model) ? model : alike[0]?.model;
  return alike.filter((profile) => profile.model === wanted);
}

export function hasDropped({ change }: Pick<DimensionResult, 'change'>): boolean {
  return change !== null && change < -ALERT_DROP;
}

/** In each dimension that dropped, the tasks that fell most. */
export function suspects(
  dimensions: readonly DimensionResult[],
  tasks: readonly TaskResult[],
  baseline: readonly PastProfile[],
): TaskResult[] {
  const fall = (task: TaskResult, most?: number): number => {
    const before = pooled(task, baseline, most);
    return before.runs === 0 || task.runs === 0 ? 0 : before.passed / before.runs - task.passed / task.runs;
  };
  return dimensions.filter(hasDropped).flatMap(({ id }) =>
    tasks
      .filter((task) => task.dimension === id && fall(task, 1) > 0)
      .sort((a, b) => fall(b) - fall(a))
      .slice(0, RECHECKED_A_DIMENSION),
  );
}

/** `rechecks` holds only the fresh runs: the run that raised the suspicion was picked for being bad. */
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
      : { dimension: dimension.id, message: `${fallOf(dimension)} ${reasons.join(' ')}` };
  });
}

/** The drops that the lost runs of a recheck could have confirmed. They are neither an alert nor noise. */
export function unconfirmedDrops(
  dimensions: readonly DimensionResult[],
  rechecks: readonly TaskResult[],
  baseline: readonly PastProfile[],
  alerts: Profile['alerts'],
): Profile['unconfirmed'] {
  const open = dimensions.filter(({ id }) => !alerts.some(({ dimension }) => dimension === id));
  return open.flatMap((dimension) => {
    const own = rechecks.filter((task) => task.dimension === dimension.id);
    const cut = own.find(({ runs }) => runs < RECHECK_RUNS);
    if (!cut || !isBeyondNoise(samplesOf(own, baseline, 'failed'))) return [];
    const why = `The further runs of ${code(cut.id)} did not finish, so the next profile tests it again.`;
    return { dimension: dimension.id, message: `${fallOf(dimension)} ${why} ${cut.error ?? ''}`.trim() };
  });
}

function fallOf({ id, change }: DimensionResult): string {
  return `${code(id)} fell by ${plural(Math.round(-(change ?? 0)), 'point')}.`;
}

function taskReasons(rechecks: readonly TaskResult[], baseline: readonly PastProfile[]): string[] {
  if (rechecks.length === 0 || !isBeyondNoise(samplesOf(rechecks, baseline, 'passed'))) return [];
  const before = passesPhrase(rechecks.map((task) => pooled(task, baseline)));
  return [
    `${listOf(rechecks.map(({ id }) => code(id)))} passed ${passesPhrase(rechecks)} further runs, against ${before} before.`,
  ];
}

function samplesOf(
  rechecks: readonly TaskResult[],
  baseline: readonly PastProfile[],
  lostRuns: 'passed' | 'failed',
): Sample[] {
  return rechecks.map((task) => {
    const passed = task.passed + (lostRuns === 'passed' ? RECHECK_RUNS - task.runs : 0);
    return { candidate: outcomes({ passed, runs: RECHECK_RUNS }), baseline: outcomes(pooled(task, baseline)) };
  });
}

/** With few earlier runs the exact test can confirm nothing, so a collapse needs only to be clear of the margin. */
function isBeyondNoise(samples: readonly Sample[]): boolean {
  const hasCollapsed = mean(samples.flatMap(({ candidate }) => candidate)) <= COLLAPSED;
  return dropPValue(samples) <= HIGHEST_P_VALUE || (hasCollapsed && meanDelta(samples) + margin(samples) < 0);
}

/** Times and logs cannot be run again. They have fallen where their two intervals do not meet. */
function signalReasons({ id, signals }: DimensionResult, baseline: readonly PastProfile[]): string[] {
  return signals.flatMap((now) => {
    const before = lastSignal(now.id, id, baseline);
    if (!before || now.high >= before.low || ['tasks', 'probes'].includes(now.id)) return [];
    return `${code(now.id)} went from ${Math.round(before.score)} to ${Math.round(now.score)}.`;
  });
}

function pooled(task: Tally, baseline: readonly PastProfile[], most: number = PROFILES_POOLED): Passes {
  return pool(talliesOf(task, baseline).slice(0, most));
}

function outcomes({ passed, runs }: Passes): number[] {
  return Array.from({ length: runs }, (_, index) => Number(index < passed));
}
