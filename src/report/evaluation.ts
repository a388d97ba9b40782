// What the results of all evaluations by a model have in common.
import { z } from 'zod';

export const shareSchema = z.number().min(0).max(1);

export const gapsSchema = z
  .array(z.string())
  .optional()
  .describe('What should have been measured and was not, unless another field shows it. Backticks mark code.');

/** Work that was asked for and has no complete result. A skill with nothing to measure has no gap. */
export interface Gap {
  /** The work failed partway, never started, or left something out. */
  readonly extent: 'incomplete' | 'not-run' | 'partial';
  readonly reason: string;
}

interface Result {
  /** `skipped`, `incomplete`, or the evaluation's own word for success. */
  readonly status: string;
  readonly reason?: string;
  readonly gaps?: readonly string[];
}

/** The gaps of a result that has the usual fields. `ranInPart` is for a skipped result that still measured something. */
export function gapsOf(result: Result | undefined, ranInPart: boolean = false): Gap[] {
  if (!result) return [];
  const { status, reason = '', gaps = [] } = result;
  if (status === 'incomplete') return [{ extent: 'incomplete', reason }];
  const extent = status === 'skipped' && !ranInPart ? 'not-run' : 'partial';
  return gaps.map((one) => ({ extent, reason: one }));
}
