// One broken check among fifteen moves the pass rate by 7 points, which the mean hides. So checks are looked at singly.
import { caseDelta } from './estimate.js';
import { mean, ROUNDING } from './moments.js';
import type { GradedRun, PairedCase, PlannedCase, Sample } from './runs.js';

/** A check whose pass rate falls this far is tested again. */
export const SUSPECT_DROP = 0.5;

export interface FallenCheck {
  readonly planned: PlannedCase;
  /** Among the checks that count. */
  readonly position: number;
  readonly text: string;
  /** Its pass rate in each arm. */
  readonly candidate: number;
  readonly baseline: number;
}

/** The check that fell most, if it fell far. Of two that fell equally, the one that now passes less often. */
export function fallenCheck(paired: readonly PairedCase[]): FallenCheck | null {
  const fallen = paired.flatMap((pair) =>
    (pair.candidate[0]?.checks ?? []).flatMap(({ text }, position) => {
      const sample = checkSample(pair, position);
      if (-caseDelta(sample) < SUSPECT_DROP - ROUNDING) return [];
      const rates = { candidate: mean(sample.candidate), baseline: mean(sample.baseline) };
      return { planned: pair.planned, position, text, ...rates };
    }),
  );
  const fall = ({ candidate, baseline }: FallenCheck): number => Math.round((baseline - candidate) / ROUNDING);
  return fallen.sort((a, b) => fall(b) - fall(a) || a.candidate - b.candidate)[0] ?? null;
}

export function checkSample({ candidate, baseline }: PairedCase, position: number): Sample {
  const score = ({ checks }: GradedRun): number => Number(checks[position]?.passed === true);
  return { candidate: candidate.map(score), baseline: baseline.map(score) };
}
