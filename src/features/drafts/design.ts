// The statistics of drafted cases: how the runs are shared out, what screening keeps, and how counts are read.
import type { CheckOutcome, Design, PlannedCase } from '../../harness/stats/runs.js';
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

/** The positions of the checks that a case keeps, given the checks of each of its graded screening runs. */
export function keptChecks(runs: readonly (readonly CheckOutcome[])[]): number[] {
  throw new Error('UNBUILT keptChecks');
}

interface Allowance {
  /** The most runs that the test may take, in both arms and with its recheck. */
  readonly runs: number;
  /** The user's setting, which takes the place of that limit. */
  readonly rounds: number | undefined;
  readonly comparisons: number;
}

export function designFor(cases: readonly PlannedCase[], allowance: Allowance): Design {
  throw new Error('UNBUILT designFor');
}

type Reading = InstructionResult['reading'];

/** For an instruction that the change adds, edits or removes. */
export function readingOf(change: InstructionResult['change'], before: PassCount, after: PassCount): Reading {
  throw new Error('UNBUILT readingOf');
}

/** For an instruction that is not edited, once the verdict is `regressed`. */
export function isSideEffect(before: PassCount, after: PassCount): boolean {
  throw new Error('UNBUILT isSideEffect');
}
