// Simulates drafted cases from screening to the verdict, through `product`: the functions that drive the real runner.
import { benchmark } from './trials.js';
import { seededRandom } from './world.js';

const [CASES, CHECKS] = [5, 3];
/** The chance that the change edits a check's instruction, so that the check does not count. */
const EDITED = 0.1;
/** How often a broken check still passes. */
const BROKEN_RATE = 0.05;

const VERDICTS = ['regressed', 'improved', 'inconclusive', 'no-large-change', 'incomplete'];
/** The last two: a regression shows a harmed check as a side effect, and shows an unharmed one. */
const OUTCOMES = [...VERDICTS, 'tooFewChecks', 'namesHarmed', 'namesUnharmed'];

/**
 * `rates` are the base's pass rates, one of which is drawn for each check. `together` is the chance that all checks of a run
 * share one throw of the dice, and so fail together. `errors` is the share of runs that end in an error.
 */
export const WORLDS = {
  strong: { rates: [0.99, 0.99, 0.99, 0.99, 0.99, 0.99, 0.95, 0.95, 0.8, 0.1] },
  weak: { rates: [0.95, 0.95, 0.9, 0.8, 0.8, 0.7, 0.6, 0.4, 0.2, 0.05] },
  coinFlips: { rates: [0.5] },
  together: { rates: [0.95, 0.9, 0.85, 0.8], together: 1 },
  rough: { rates: [0.99, 0.99, 0.95, 0.9, 0.8, 0.5], together: 0.5, errors: 0.05 },
};

/**
 * Returns the share of pull requests in which some skill had each of `OUTCOMES`, and a skill's mean and most runs. The harm is
 * in the first skill: `broken` breaks a check that the base nearly always passes, or else its best one, and `drop` takes that share off every pass rate.
 * `reuse` makes the mistake of taking the screening runs as the base's first runs.
 */
export function simulateDrafts(product, scenario, { trials, seed }) {
  const { skills = 1, broken = false, drop = 0 } = scenario;
  const random = seededRandom(seed);
  // Power is about the harmed skill alone, so the others need not run. They still take their share of the error rate.
  const simulated = broken || drop > 0 ? 1 : skills;
  const counts = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
  const runs = [];
  for (let trial = 0; trial < trials; trial++) {
    const results = Array.from({ length: simulated }, () => trySkill(product, scenario, random));
    for (const outcome of new Set(results.flatMap((result) => result.outcomes))) counts[outcome]++;
    runs.push(...results.map((result) => result.runs));
  }
  return {
    ...Object.fromEntries(Object.entries(counts).map(([outcome, count]) => [outcome, count / trials])),
    meanRuns: runs.reduce((a, b) => a + b) / runs.length,
    mostRuns: runs.reduce((a, b) => Math.max(a, b)),
  };
}

function trySkill(product, scenario, random) {
  const { world, cases: length = CASES, runs = 60, skills = 1, broken, drop = 0, reuse } = scenario;
  const pick = (list) => list[Math.floor(list.length * random.uniform())];
  const cases = Array.from({ length }, (_, index) => screenCase(product, String(index), world, random, pick)).filter(
    ({ checks }) => checks.some(({ isEdited }) => !isEdited),
  );
  const screeningRuns = length * product.SCREENING_RUNS;
  const counted = cases.flatMap(({ checks }) => checks.filter(({ isEdited }) => !isEdited));
  if (counted.length < product.MIN_CHECKS) return { outcomes: ['tooFewChecks'], runs: screeningRuns };

  // An edited instruction is no longer followed at all, which would show as a regression if its check counted.
  for (const check of cases.flatMap(({ checks }) => checks)) check.head = check.isEdited ? 0 : check.base * (1 - drop);
  if (broken) {
    const best = Math.max(...counted.map(({ base }) => base));
    pick(counted.filter(({ base }) => base >= Math.min(best, 0.9))).head = BROKEN_RATE;
  }

  const planned = cases.map(({ id, checks }) => ({
    id,
    name: id,
    change: null,
    uncountedChecks: checks.flatMap(({ isEdited }, position) => (isEdited ? position : [])),
  }));
  const design = product.designFor(planned, { runs, rounds: undefined, comparisons: skills });
  const result = benchmark(product, design, (slot, arm) => {
    const { checks, screening } = cases.find(({ id }) => id === slot.caseId);
    const isBase = arm === design.baseline;
    const reused = reuse && isBase ? screening[slot.round - 1] : undefined;
    const outcomes = reused ?? runOnce(checks, isBase ? 'base' : 'head', world, random);
    if (!outcomes) return { ...slot, arm, status: 'error', reason: 'Simulated.' };
    return { ...slot, arm, status: 'graded', checks: outcomes, seconds: null, tokens: null };
  });
  const named = result.verdict === 'regressed' ? sideEffects(product, cases, design, result.runs) : [];
  const outcomes = [result.verdict, ...named.map(({ base, head }) => (head < base ? 'namesHarmed' : 'namesUnharmed'))];
  return { outcomes, runs: screeningRuns + result.runs.length };
}

/** As in the report, a confirmed recheck shows its own check, and only its runs are counted. */
function sideEffects(product, cases, design, runs) {
  const { recheck } = product.decide(runs, design);
  const shown = recheck?.confirmed ? runs.filter((run) => run.recheck) : runs;
  return cases.flatMap(({ id, checks }) =>
    checks.filter(({ text, isEdited }, position) => {
      const [before, after] = [design.baseline, design.candidate].map((arm) => {
        const own = shown.filter((run) => run.status === 'graded' && run.caseId === id && run.arm === arm);
        return { passed: own.filter((run) => run.checks[position].passed).length, runs: own.length };
      });
      const isProven = recheck?.confirmed && recheck.caseId === id && recheck.check === text;
      return isProven || (!isEdited && product.isSideEffect(before, after));
    }),
  );
}

/** Draws a case, and returns the checks that screening keeps, with their outcomes in the screening runs. */
function screenCase(product, id, world, random, pick) {
  const drafted = Array.from({ length: CHECKS }, (_, position) => ({
    text: `check ${position}`,
    base: pick(world.rates),
    isEdited: random.uniform() < EDITED,
  }));
  const attempts = Array.from({ length: product.SCREENING_RUNS }, () => runOnce(drafted, 'base', world, random));
  const graded = attempts.filter((outcomes) => outcomes !== null);
  const positions = product.keptChecks(graded);
  const kept = (list) => positions.map((position) => list[position]);
  return { id, checks: kept(drafted), screening: graded.map(kept) };
}

/** Null for an error. */
function runOnce(checks, side, { together = 0, errors = 0 }, random) {
  if (random.uniform() < errors) return null;
  const shared = random.uniform() < together ? random.uniform() : null;
  return checks.map((check) => ({ text: check.text, passed: (shared ?? random.uniform()) < check[side] }));
}

/** The share of each reading for an instruction with these true rates. An unclear one gets as many runs again, if `canRepeat`. */
export function simulateReadings(product, { before, after, canRepeat }, { trials, seed }) {
  const random = seededRandom(seed);
  const shares = { 'takes-effect': 0, stops: 0, anyway: 0, ignored: 0, unclear: 0 };
  const runMore = ({ passed, runs }, rate) => ({
    passed: passed + Array.from({ length: product.EDIT_ROUNDS }).filter(() => random.uniform() < rate).length,
    runs: runs + product.EDIT_ROUNDS,
  });
  for (let trial = 0; trial < trials; trial++) {
    const first = [before, after].map((rate) => runMore({ passed: 0, runs: 0 }, rate));
    let reading = product.readingOf('edited', ...first);
    if (reading === 'unclear' && canRepeat)
      reading = product.readingOf('edited', runMore(first[0], before), runMore(first[1], after));
    shares[reading] += 1 / trials;
  }
  return shares;
}
