// What the reader of a result should not conclude from it.
import { code, listOf, plural } from '../../../common/text.js';
import type { CaseResult } from '../../../report/benchmark.js';
import type { BodyAttempt } from '../../../report/improvement.js';
import type { Best } from './search.js';

/** A check that passes less often counts as failed. */
const USUALLY = 0.5;
const MOST_NAMED = 3;
const QUOTATION = 60;

type CheckRates = CaseResult['checks'][number];

export function limitsOf(attempts: readonly BodyAttempt[], best: Best | null): string[] {
  const tested = attempts.flatMap(({ heldOut }) => heldOut ?? []);
  const notes = best ? limitsOfBest(best, tested.length) : [];
  if (tested.some(({ candidate }) => candidate.tokens === null)) {
    notes.push('The endpoint did not count tokens, so no rewrite could be accepted for its lower cost.');
  }
  return [...notes, ...hopelessChecks(attempts)];
}

function limitsOfBest({ version, heldOut }: Best, tested: number): string[] {
  const checks = [...version.trial.result.cases, ...heldOut.cases].flatMap((one) => one.checks);
  const failed = checks.filter(({ baseline }) => baseline < USUALLY);
  const fixed = failed.filter(({ candidate }) => candidate >= USUALLY);
  const notes: string[] = [];
  if (2 * fixed.length < failed.length) {
    notes.push(
      `The new body fixes only ${fixed.length} of the ${plural(failed.length, 'check')} that the original fails.`,
    );
  }
  if (tested > 1)
    notes.push(`The new body is the best of ${tested} on the held-out cases, so its gain may be somewhat overstated.`);
  return [...notes, 'The proof covers what the suite checks. Read the diff for anything else that was changed or cut.'];
}

/** The suite is the author's, so a doubtful check is only ever pointed out. */
function hopelessChecks(attempts: readonly BodyAttempt[]): string[] {
  const checks = attempts
    .flatMap(({ training, heldOut }) => [...(training?.cases ?? []), ...(heldOut?.cases ?? [])])
    .flatMap((one) => one.checks);
  const hasPassed = ({ candidate, baseline }: CheckRates): boolean => candidate + baseline > 0;
  const passed = new Set(checks.filter(hasPassed).map(({ text }) => text));
  const names = new Set(checks.filter(({ text }) => !passed.has(text)).map(({ text }) => code(text, QUOTATION)));
  if (names.size === 0) return [];
  return [
    `No version ever passed ${listOf([...names], MOST_NAMED)}. If a check asks the wrong thing, change the suite.`,
  ];
}
