// A made-up world in which the true change is known. docs/statistics.md describes it.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

const DIFFICULTY_SPREAD = 0.7;

/** The standard deviation of everything that decides a check: the case, the check and the run's own luck. */
const TOTAL_SPREAD = Math.sqrt(2 * DIFFICULTY_SPREAD ** 2 + 1);

/** The standard normal's quantiles at the pass rates that the scenarios use. */
const QUANTILES = { 0.6: 0.253347, 0.8: 0.841621 };

export function seededRandom(seed) {
  const generator = mersenne(seed);
  const uniform = () => uniformFloat64(generator);
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

/**
 * Draws a suite, and returns a function that runs one of its cases in one arm. `from` and `to` are the arms' pass rates
 * over all suites. A `rough` suite has 2 to 7 checks a case, and 3% of its runs end in errors.
 * With `broken`, the candidate fails every check of the first case.
 */
export function drawSuite(random, { cases, from, to, rough = false, broken = false }) {
  const level = { old_skill: QUANTILES[from] * TOTAL_SPREAD, new_skill: QUANTILES[to] * TOTAL_SPREAD };
  const suite = Array.from({ length: cases }, () => {
    const ease = DIFFICULTY_SPREAD * random.normal();
    const checks = rough ? 2 + Math.floor(6 * random.uniform()) : 4;
    return Array.from({ length: checks }, () => ease + DIFFICULTY_SPREAD * random.normal());
  });

  return ({ caseId, round, recheck }, arm) => {
    if (rough && random.uniform() < 0.03) return { caseId, round, recheck, arm, status: 'error', reason: 'Simulated.' };
    const luck = broken && caseId === '0' && arm === 'new_skill' ? -Infinity : random.normal();
    const checks = suite[Number(caseId)].map((ease, index) => {
      const height = level[arm] + ease + Math.SQRT1_2 * (luck + random.normal());
      return { text: `check ${index}`, passed: height > 0 };
    });
    return { caseId, round, recheck, arm, status: 'graded', checks, seconds: null, tokens: null };
  };
}
