import fc from 'fast-check';
import { dropPValue, gainPValue } from '../../../src/harness/stats/exact-test.js';
import type { Sample } from '../../../src/harness/stats/runs.js';

const total = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

/** The case's delta under every way to call half of its runs the candidate's. */
function everyDelta({ candidate, baseline }: Sample): number[] {
  const scores = [...candidate, ...baseline];
  return Array.from({ length: 2 ** scores.length }, (_, mask) => scores.filter((__, run) => (mask >> run) & 1))
    .filter((chosen) => chosen.length === candidate.length)
    .map((chosen) => (2 * total(chosen) - total(scores)) / candidate.length);
}

function bruteForce(samples: Sample[]) {
  const observed = total(samples.map((one) => (total(one.candidate) - total(one.baseline)) / one.candidate.length));
  const sums = samples.map(everyDelta).reduce((all, deltas) => all.flatMap((a) => deltas.map((b) => a + b)));
  return {
    drop: sums.filter((sum) => sum <= observed + 1e-11).length / sums.length,
    gain: sums.filter((sum) => sum >= observed - 1e-11).length / sums.length,
  };
}

/** Cases differ in their number of checks, in having graded checks, and in the pairs that errors left them. */
const sample = fc
  .record({
    checks: fc.integer({ min: 1, max: 7 }),
    steps: fc.constantFrom(1, 4),
    pairs: fc.integer({ min: 1, max: 3 }),
  })
  .chain(({ checks, steps, pairs }) => {
    const score = fc.integer({ min: 0, max: checks * steps }).map((earned) => earned / (checks * steps));
    const arm = fc.array(score, { minLength: pairs, maxLength: pairs });
    return fc.record({ candidate: arm, baseline: arm });
  });

test('p-values match brute force', () => {
  const property = fc.property(fc.array(sample, { minLength: 1, maxLength: 4 }), (samples) => {
    const { drop, gain } = bruteForce(samples);
    expect(dropPValue(samples)).toBeCloseTo(drop, 10);
    expect(gainPValue(samples)).toBeCloseTo(gain, 10);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test('a clean split of five runs against five has one chance in 252', () => {
  const samples = [{ candidate: [0, 0.25, 0, 0.25, 0], baseline: [1, 1, 0.75, 1, 0.5] }];
  expect(dropPValue(samples)).toBeCloseTo(1 / 252, 12);
  expect(gainPValue(samples)).toBeCloseTo(1, 12);
});

test('identical runs are no evidence', () => {
  expect(dropPValue([{ candidate: [1, 1], baseline: [1, 1] }])).toBe(1);
});

test('without a workable common denominator, the p-value is a close upper bound', () => {
  const samples = [11, 13, 17, 19, 23, 29].map((checks) => ({
    candidate: [3 / checks, 9 / checks],
    baseline: [10 / checks, 4 / checks],
  }));
  const { drop } = bruteForce(samples);
  expect(dropPValue(samples)).toBeGreaterThanOrEqual(drop - 1e-12);
  expect(dropPValue(samples)).toBeLessThan(drop * 1.001);
});

test('a large suite keeps its precision far into the tail', () => {
  const samples = Array.from({ length: 200 }, () => ({ candidate: [0], baseline: [1] }));
  expect(Math.log2(dropPValue(samples))).toBeCloseTo(-200, 8);
});
