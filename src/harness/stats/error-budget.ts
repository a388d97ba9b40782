import { choose } from './moments.js';
import type { Design } from './runs.js';

// The 5% for each direction is spent in three parts, and split evenly among the comparisons. As every test has a part
// of its own, the sum holds whichever tests are reached.
const EARLY_TESTS = 0.005;
const LAST_TEST = 0.04;
const RECHECK = 0.005;

/** If a suspect result can get extra rounds, the test after them gets this share of `LAST_TEST`. */
const SHARE_AFTER_EXTRA_ROUNDS = 0.8;

const MIN_RECHECK_RUNS = 5;

type ErrorBudget = Pick<Design, 'rounds' | 'comparisons'>;

/** The limit on a comparison's rounds. Sharing the error rate costs power, which more rounds win back. */
export function roundLimit({ rounds, comparisons }: ErrorBudget): number {
  return comparisons > 1 ? 2 * rounds : rounds;
}

/** What the p-value must reach after this round, or null if there is no test then. */
export function limitAfter(round: number, budget: ErrorBudget): number | null {
  const { rounds, comparisons } = budget;
  const testsEarly = rounds > 3;
  if (round < rounds) return testsEarly && round >= 2 ? EARLY_TESTS / (rounds - 2) / comparisons : null;
  const last = (testsEarly ? LAST_TEST : LAST_TEST + EARLY_TESTS) / comparisons;
  if (comparisons === 1) return last;
  return last * (round > rounds ? SHARE_AFTER_EXTRA_ROUNDS : 1 - SHARE_AFTER_EXTRA_ROUNDS);
}

export function recheckLimit({ comparisons }: ErrorBudget): number {
  return RECHECK / comparisons;
}

/** Runs for each arm: enough that a clean split between the arms can reach the limit. */
export function recheckRuns(budget: ErrorBudget): number {
  let runs = MIN_RECHECK_RUNS;
  while (1 / choose(2 * runs, runs) > recheckLimit(budget)) runs++;
  return runs;
}
