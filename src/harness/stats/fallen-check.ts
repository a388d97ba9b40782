// One broken check among fifteen moves the pass rate by 7 points, which the mean hides. So checks are looked at singly.
import { caseDelta } from './estimate.js';
import { mean, ROUNDING } from './moments.js';
import type { GradedRun, PairedCase, PlannedCase, Sample } from './runs.js';

/** A check is tested again if its pass rate falls this far, and to below `SUSPECT_RATE`. */
const SUSPECT_DROP = 0.5;
/** Chance often takes a sound check from 4 of 4 to 2 of 4. Those runs are better spent on more rounds. */
const SUSPECT_RATE = 0.5;

/** A check's pass rate in each arm. */
interface Rates {
  readonly candidate: number;
  readonly baseline: number;
}

export interface FallenCheck extends Rates {
  readonly planned: PlannedCase;
  /** Among the checks that count. */
  readonly position: number;
  readonly text: string;
}

/** The check that fell most, if it fell far. */
export function fallenCheck(paired: readonly PairedCase[]): FallenCheck | null {
  const fallen = paired.flatMap((pair) =>
    (pair.candidate[0]?.checks ?? []).flatMap(({ text }, position) => {
      const sample = checkSample(pair, position);
      const rates = { candidate: mean(sample.candidate), baseline: mean(sample.baseline) };
      const isSuspect = -caseDelta(sample) >= SUSPECT_DROP - ROUNDING && rates.candidate < SUSPECT_RATE;
      return isSuspect ? { planned: pair.planned, position, text, ...rates } : [];
    }),
  );
  return fallen.sort(byFall)[0] ?? null;
}

/** Puts the largest fall first. Of two that fell equally, the one that now passes less often is more likely broken. */
export function byFall(a: Rates, b: Rates): number {
  const fall = ({ candidate, baseline }: Rates): number => Math.round((baseline - candidate) / ROUNDING);
  return fall(b) - fall(a) || a.candidate - b.candidate;
}

export function checkSample({ candidate, baseline }: PairedCase, position: number): Sample {
  const score = ({ checks }: GradedRun): number => Number(checks[position]?.passed === true);
  return { candidate: candidate.map(score), baseline: baseline.map(score) };
}
