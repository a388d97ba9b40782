import { choose } from './moments.js';
import { decidingCases, DEFAULT_ROUNDS, type Design, MIN_ROUNDS, TARGET_PAIRS } from './runs.js';

// The 5% for each direction is spent in three parts, and split evenly among the comparisons. As every test has a part
// of its own, the sum holds whichever tests are reached.
const SUITE_PARTS = { earlyTests: 0.005, lastTest: 0.04, recheck: 0.005 };

/** The likely harm is one broken check among many, which the recheck is best at proving. */
const DRAFTED_PARTS = { earlyTests: 0.005, lastTest: 0.035, recheck: 0.01 };

/** If a suspect result can get extra rounds, the test after them gets this share of `lastTest`. */
const SHARE_AFTER_EXTRA_ROUNDS = 0.8;
/** Drafted cases get few extra rounds, and none after a recheck. */
const DRAFTED_SHARE_AFTER_EXTRA_ROUNDS = 0.4;

/** The recheck of a check has an early test too, with this share of `recheck`. */
const SHARE_OF_FIRST_RECHECK = 0.4;

const MIN_RECHECK_RUNS = 5;
const MAX_RECHECK_RUNS = 15;

type ErrorBudget = Pick<Design, 'cases' | 'rounds' | 'isAutomatic' | 'comparisons' | 'drafted'>;

function partsOf({ drafted }: ErrorBudget): typeof SUITE_PARTS {
  return drafted ? DRAFTED_PARTS : SUITE_PARTS;
}

/** The pairs that were aimed at settle most suites. Twice as many are needed where a run passes all checks or none. */
export function extendsIfInconclusive(budget: ErrorBudget): boolean {
  if (budget.drafted) return true;
  return budget.isAutomatic === true && decidingCases(budget).length * budget.rounds < 2 * TARGET_PAIRS;
}

/** The limit on a comparison's rounds. Sharing the error rate costs power, which more rounds win back. */
export function roundLimit(budget: ErrorBudget): number {
  const { drafted, isAutomatic, cases, rounds } = budget;
  if (drafted) return isAutomatic ? Math.floor(drafted.maxPairs / Math.max(1, cases.length)) : rounds;
  return budget.comparisons > 1 || extendsIfInconclusive(budget) ? 2 * budget.rounds : budget.rounds;
}

/**
 * The rounds after which the runs so far are looked at, up to `rounds`. A small suite's many rounds go in batches: they
 * run side by side, and fewer tests share the error rate.
 */
export function checkpoints({ rounds, isAutomatic }: ErrorBudget): number[] {
  const batches = isAutomatic ? DEFAULT_ROUNDS : rounds;
  const ends = Array.from({ length: batches }, (_, index) => Math.ceil(((index + 1) * rounds) / batches));
  return [...new Set(ends.slice(Math.min(MIN_ROUNDS, batches) - 1))];
}

/** What the p-value must reach after this round, or null if there is no test then. */
export function limitAfter(round: number, budget: ErrorBudget): number | null {
  const { rounds, comparisons } = budget;
  const { earlyTests, lastTest } = partsOf(budget);
  const early = rounds > 3 ? checkpoints(budget).slice(0, -1) : [];
  if (round < rounds) return early.includes(round) ? earlyTests / early.length / comparisons : null;
  const last = (early.length > 0 ? lastTest : lastTest + earlyTests) / comparisons;
  if (roundLimit(budget) === rounds) return last;
  const share = budget.drafted ? DRAFTED_SHARE_AFTER_EXTRA_ROUNDS : SHARE_AFTER_EXTRA_ROUNDS;
  return last * (round > rounds ? share : 1 - share);
}

export function recheckLimit(budget: ErrorBudget): number {
  return partsOf(budget).recheck / budget.comparisons;
}

/** The most runs of each arm in a recheck. Drafted cases have only what is left after that many rounds. */
export function recheckRuns(budget: ErrorBudget, rounds: number = roundLimit(budget)): number {
  if (!budget.drafted) return runsToReach(recheckLimit(budget));
  return Math.min(MAX_RECHECK_RUNS, budget.drafted.maxPairs - rounds * budget.cases.length);
}

/** When the recheck of a check is tested, and what its p-value must then reach. Empty if too few runs are left. */
export function recheckTests(budget: ErrorBudget, rounds: number): { runs: number; limit: number }[] {
  const [runs, limit] = [recheckRuns(budget, rounds), recheckLimit(budget)];
  if (runs < runsToReach(limit)) return [];
  const firstLimit = SHARE_OF_FIRST_RECHECK * limit;
  const first = { runs: runsToReach(firstLimit), limit: firstLimit };
  return first.runs < runs ? [first, { runs, limit: limit - firstLimit }] : [{ runs, limit }];
}

/** Enough runs of each arm that a clean split between the arms can reach the limit. */
function runsToReach(limit: number): number {
  let runs = MIN_RECHECK_RUNS;
  while (1 / choose(2 * runs, runs) > limit) runs++;
  return runs;
}
