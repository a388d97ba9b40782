import { groupBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import type { CheckOutcome } from './runs.js';

const LONGEST_QUOTATION = 300;

/**
 * Why these checks show nothing, if not one of them passed. A broken checker looks just like that, so it is never
 * reported as a pass rate.
 */
export function whyAtFloor(checks: readonly CheckOutcome[]): string | null {
  if (checks.some(({ passed }) => passed)) return null;
  const alike = [...groupBy(checks, ({ evidence }) => evidence).values()];
  const evidence = alike.sort((a, b) => b.length - a.length)[0]?.[0]?.evidence ?? '';
  const quoted = code(evidence, LONGEST_QUOTATION);
  return `No check passed in any run, so the checks or the set-up may be broken. The most common evidence: ${quoted}`;
}
