import { sum } from '../../common/collections.js';
import { choose, ROUNDING } from './moments.js';
import type { Sample } from './runs.js';

/** Scores that need a larger denominator are rounded to this one, in both arms. */
const MAX_DENOMINATOR = 1000;

/** Bounds time and memory where the cases' fractions have no common denominator of a workable size. */
const MAX_CELLS = 2 ** 19;

/** How a case's mean for the candidate would differ from the observed one, over every relabelling of its runs. */
interface Relabellings {
  /** Each `shift` is in units of 1 / denominator. They are in rising order. */
  readonly denominator: number;
  readonly outcomes: readonly { readonly shift: number; readonly chance: number }[];
}

/**
 * The chance of a delta this low or lower, if the arms' labels meant nothing. Both arms of a case have the same number
 * of runs, and cases have equal weight. Past MAX_CELLS the result is a close upper bound, so the error rate still holds.
 */
export function dropPValue(samples: readonly Sample[]): number {
  const cases = samples.map(relabel).filter(({ outcomes }) => outcomes.length > 1);
  const scale = cellsPerUnit(cases);
  let chances = Float64Array.of(1);
  let observedCell = 0;
  for (const { denominator, outcomes } of cases) {
    const cells = outcomes.map(({ shift }) => Math.floor((shift * scale) / denominator + ROUNDING));
    const lowest = cells[0] ?? 0;
    const next = new Float64Array(chances.length + (cells.at(-1) ?? 0) - lowest);
    for (const [index, { chance }] of outcomes.entries())
      addShifted(next, chances, (cells[index] ?? 0) - lowest, chance);
    chances = next;
    observedCell -= lowest;
  }
  return Math.min(1, sum(chances.subarray(0, observedCell + 1)));
}

export function gainPValue(samples: readonly Sample[]): number {
  return dropPValue(samples.map(({ candidate, baseline }) => ({ candidate: baseline, baseline: candidate })));
}

function relabel({ candidate, baseline }: Sample): Relabellings {
  const scores = [...candidate, ...baseline];
  const unit = commonDenominator(scores);
  const units = scores.map((score) => Math.round(score * unit));
  const size = candidate.length;
  const observed = sum(units.slice(0, size));
  const all = choose(scores.length, size);
  const outcomes = [];
  for (const [total, ways] of subsetSums(units, size).entries()) {
    if (ways > 0) outcomes.push({ shift: total - observed, chance: ways / all });
  }
  return { denominator: unit * size, outcomes };
}

/** For each total, in how many ways `size` of the values add up to it. */
function subsetSums(values: readonly number[], size: number): Float64Array {
  const width = size * Math.max(...values) + 1;
  const ways = new Float64Array((size + 1) * width);
  ways[0] = 1;
  for (const value of values) {
    // Row n counts the subsets of n values. Going backwards uses each value once.
    for (let cell = size * width - 1; cell >= 0; cell--) {
      const count = ways[cell] ?? 0;
      if (count > 0) ways[cell + width + value] = (ways[cell + width + value] ?? 0) + count;
    }
  }
  return ways.subarray(size * width);
}

function addShifted(target: Float64Array, source: Float64Array, offset: number, weight: number): void {
  for (let cell = 0; cell < source.length; cell++) {
    target[cell + offset] = (target[cell + offset] ?? 0) + (source[cell] ?? 0) * weight;
  }
}

function commonDenominator(scores: readonly number[]): number {
  for (let denominator = 1; denominator < MAX_DENOMINATOR; denominator++) {
    const isWhole = (score: number): boolean =>
      Math.abs(score * denominator - Math.round(score * denominator)) < ROUNDING;
    if (scores.every(isWhole)) return denominator;
  }
  return MAX_DENOMINATOR;
}

/** The least common denominator, on which every outcome has a cell of its own, or else the finest grid allowed. */
function cellsPerUnit(cases: readonly Relabellings[]): number {
  const span = ({ denominator, outcomes }: Relabellings): number =>
    ((outcomes.at(-1)?.shift ?? 0) - (outcomes[0]?.shift ?? 0)) / denominator;
  const finest = Math.floor(MAX_CELLS / sum(cases.map(span)));
  let common = 1;
  for (const { denominator } of cases) {
    common *= denominator / greatestCommonDivisor(common, denominator);
    if (common > finest) return finest;
  }
  return common;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
