import { groupBy } from '../../common/collections.js';
import { code, listOf, plural } from '../../common/text.js';
import { MIN_COVERAGE } from './decide.js';
import type { CheckOutcome, PairedCase } from './runs.js';

const MAX_QUOTE_LENGTH = 300;
const MAX_NAMED = 3;

/**
 * If no check passed, says why that is no result. A broken checker looks the same, so this is never reported as a
 * pass rate.
 */
export function whyAllFailed(checks: readonly CheckOutcome[]): string | null {
  if (checks.some(({ passed }) => passed)) return null;
  const groups = [...groupBy(checks, ({ evidence }) => evidence).values()];
  const evidence = groups.sort((a, b) => b.length - a.length)[0]?.[0]?.evidence ?? '';
  const quoted = code(evidence, MAX_QUOTE_LENGTH);
  return `No check passed in any run, so the checks or the set-up may be broken. The most common evidence: ${quoted}`;
}

/**
 * Why these pairs cannot clear the candidate, or null. If both arms went past a limit, both score 0 whatever they
 * did. That is fair to count, but no evidence that the two are alike.
 */
export function whyHiddenByLimits(paired: readonly PairedCase[]): string | null {
  const tiesIn = ({ candidate, baseline }: PairedCase): string[] =>
    candidate.flatMap(({ pastLimit }, index) => (pastLimit && baseline[index]?.pastLimit ? pastLimit : []));
  const ties = paired.flatMap(tiesIn);
  const pairs = paired.flatMap(({ candidate }) => candidate).length;
  if (pairs - ties.length < MIN_COVERAGE * pairs) {
    return `Both arms went past a limit in ${ties.length} of ${plural(pairs, 'pair')} of runs. ${ties.at(-1) ?? ''}`;
  }
  const hidden = paired.filter((one) => tiesIn(one).length === one.candidate.length);
  if (hidden.length === 0) return null;
  const names = hidden.map(({ planned }) => code(planned.name));
  return `Both arms went past a limit in every run of ${listOf(names, MAX_NAMED)}. ${hidden.flatMap(tiesIn).at(-1) ?? ''}`;
}
