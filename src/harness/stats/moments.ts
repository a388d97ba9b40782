import { sum } from '../../common/collections.js';
import type { Spread } from '../../report/benchmark.js';

/** Scores are small fractions, so two results this close differ by rounding alone. */
export const ROUNDING = 1e-9;

export const NORMAL_95TH = 1.645;

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The sample variance, and 0 for a single value. */
export function variance(values: readonly number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2)) / Math.max(1, values.length - 1);
}

export function spreadOf(values: readonly number[]): Spread {
  return {
    mean: mean(values),
    stddev: Math.sqrt(variance(values)),
    min: Math.min(...values),
    max: Math.max(...values),
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The number of ways to choose `k` of `n`. */
export function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 0; taken < k; taken++) ways = (ways * Math.max(0, n - taken)) / (taken + 1);
  return ways;
}
