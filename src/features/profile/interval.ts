import { sum } from '../../common/collections.js';
import { NORMAL_95TH } from '../../harness/stats/moments.js';
import type { ScoreInterval } from '../../report/profile.js';

/** The sum and the count of observations that each lie between 0 and 1. */
export interface Proportion {
  readonly earned: number;
  readonly count: number;
}

export function toTenths(points: number): number {
  // Adding 0 turns −0 into 0.
  return Math.round(points * 10) / 10 + 0;
}

/** Wilson's 90% interval, which has a width even if every observation is the same. */
export function estimateOf({ earned, count }: Proportion): ScoreInterval {
  const share = earned / count;
  const prior = NORMAL_95TH ** 2 / count;
  const centre = (share + prior / 2) / (1 + prior);
  const half = Math.sqrt(prior * share * (1 - share) + prior ** 2 / 4) / (1 + prior);
  return { score: 100 * share, low: 100 * (centre - half), high: 100 * (centre + half) };
}

/** A weighted mean. Each end of the interval is combined separately, in quadrature, which keeps any asymmetry. */
export function weighted(parts: readonly (ScoreInterval & { readonly weight: number })[]): ScoreInterval | null {
  const weights = sum(parts.map(({ weight }) => weight));
  if (weights === 0) return null;
  const score = sum(parts.map((part) => part.weight * part.score)) / weights;
  const distance = (end: 'low' | 'high'): number =>
    Math.hypot(...parts.map((part) => part.weight * (part[end] - part.score))) / weights;
  return { score, low: score - distance('low'), high: score + distance('high') };
}

/** Rounds to tenths. The ends round outwards, so that the interval keeps a width even for a million events. */
export function rounded({ score, low, high }: ScoreInterval): ScoreInterval {
  return {
    score: toTenths(score),
    low: Math.max(0, Math.floor(low * 10) / 10),
    high: Math.min(100, Math.ceil(high * 10) / 10),
  };
}
