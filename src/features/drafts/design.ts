// The statistics of drafted cases: how the runs are shared out, what screening keeps, and how counts are read.
import { sum } from '../../common/collections.js';
import { choose, ROUNDING } from '../../harness/stats/moments.js';
import { type CheckOutcome, type Design, MIN_ROUNDS, type PlannedCase } from '../../harness/stats/runs.js';
import type { InstructionResult, PassCount } from '../../report/draft.js';

/** For one skill, unless the user sets the rounds. */
export const MAX_RUNS = 100;
export const MAX_BASE_CASES = 5;
export const SCREENING_RUNS = 2;
/** With fewer, there is no verdict. */
export const MIN_CHECKS = 3;
export const MAX_EDIT_CASES = 3;
/** A case of an edit gets this many pairs of runs, and as many again if it is unclear and runs are left. */
export const EDIT_ROUNDS = 5;

export const MAX_QUERY_RUNS = 60;
/** Enough to run each query once on each side, and to confirm one move. */
const MIN_QUERY_RUNS = 28;
const RUNS_PER_BATCH = 2 * EDIT_ROUNDS;

/** The pairs of runs that the rounds leave for the recheck. */
const RECHECK_PAIRS = 10;

// The steps take their runs in turn. Each leaves a fixed share for those after it, so that nothing that the head makes a
// drafter say can change the test. `used` is what the steps before have taken.

export function runsForTest(
  used: number,
  { hasEdits, hasQueries }: Record<'hasEdits' | 'hasQueries', boolean>,
): number {
  return runsBeforeQueries(used, hasQueries) - (hasEdits ? minBatches(hasQueries) * RUNS_PER_BATCH : 0);
}

/** A batch is `EDIT_ROUNDS` pairs of runs of one case. A user's `rounds` may have let the test take more than its share. */
export function batchesForEdits(used: number, hasQueries: boolean): number {
  return Math.max(minBatches(hasQueries), Math.floor(runsBeforeQueries(used, hasQueries) / RUNS_PER_BATCH));
}

export function runsForQueries(used: number): number {
  return Math.min(MAX_QUERY_RUNS, Math.max(MIN_QUERY_RUNS, MAX_RUNS - used));
}

function runsBeforeQueries(used: number, hasQueries: boolean): number {
  return MAX_RUNS - used - (hasQueries ? MIN_QUERY_RUNS : 0);
}

function minBatches(hasQueries: boolean): number {
  return hasQueries ? MAX_EDIT_CASES - 1 : MAX_EDIT_CASES;
}

/** The positions of the checks that a case keeps, given the checks of each of its graded screening runs. */
export function keptChecks(runs: readonly (readonly CheckOutcome[])[]): number[] {
  if (runs.length < SCREENING_RUNS) return [];
  return [...(runs[0] ?? []).keys()].filter((position) => runs.every((checks) => checks[position]?.passed));
}

interface Allowance {
  /** The most runs that the test may take, in both arms and with its recheck. */
  readonly runs: number;
  /** The user's setting, which takes the place of that limit. */
  readonly rounds: number | undefined;
  readonly comparisons: number;
}

/** Each case needs a check that counts. */
export function designFor(cases: readonly PlannedCase[], allowance: Allowance): Design {
  const shared = { candidate: 'new_skill', baseline: 'old_skill', comparisons: allowance.comparisons } as const;
  if (allowance.rounds !== undefined) {
    const maxPairs = cases.length * allowance.rounds + RECHECK_PAIRS;
    return { ...shared, cases, rounds: allowance.rounds, drafted: { maxPairs } };
  }
  const maxPairs = Math.max(0, Math.floor(allowance.runs / 2));
  const rounds = Math.max(1, Math.floor((maxPairs - RECHECK_PAIRS) / Math.max(1, cases.length)));
  // With too few runs for one round, nothing is run, and the verdict is `incomplete`.
  return { ...shared, cases: cases.length <= maxPairs ? cases : [], rounds, isAutomatic: true, drafted: { maxPairs } };
}

/** Fewer graded runs on a side give no reading. */
const MIN_READ_RUNS = 4;
/** With 5 runs a side, it takes a move of 4. A check that passes half the time moves by 3 in one trial of nine. */
const CLEAR_P_VALUE = 0.025;
const HIGH_RATE = 0.8;
const LOW_RATE = 0.2;
/** The verdict has already shown harm, so less will do for saying where it is. */
const SIDE_EFFECT_DROP = 0.6;

/** For an instruction that the change adds, edits or removes. */
export function readingOf(
  change: InstructionResult['change'],
  before: PassCount,
  after: PassCount,
): InstructionResult['reading'] {
  if (Math.min(before.runs, after.runs) < MIN_READ_RUNS) return 'unclear';
  if (isClearFall(before, after)) return 'stops';
  if (isClearFall(after, before)) return change === 'removed' ? 'unclear' : 'takes-effect';
  const rates = [rateOf(before), rateOf(after)];
  if (rates.every((rate) => rate >= HIGH_RATE)) return 'anyway';
  return rates.every((rate) => rate <= LOW_RATE) ? 'ignored' : 'unclear';
}

/** For an instruction that is not edited, once the verdict is `regressed`. */
export function isSideEffect(before: PassCount, after: PassCount): boolean {
  if (Math.min(before.runs, after.runs) < MIN_ROUNDS) return false;
  return rateOf(before) - rateOf(after) >= SIDE_EFFECT_DROP - ROUNDING || isClearFall(before, after);
}

function rateOf({ passed, runs }: PassCount): number {
  return passed / runs;
}

/** By Fisher's exact test. Unlike the benchmark's test, it allows for errors that leave the sides with unequal runs. */
function isClearFall(from: PassCount, to: PassCount): boolean {
  const passed = from.passed + to.passed;
  const ways = Array.from(
    { length: to.passed + 1 },
    (_, own) => choose(to.runs, own) * choose(from.runs, passed - own),
  );
  return sum(ways) / choose(from.runs + to.runs, passed) <= CLEAR_P_VALUE;
}
