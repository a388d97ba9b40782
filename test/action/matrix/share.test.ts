import fc from 'fast-check';
import { balance, shareOf, withBudgetPart } from '../../../src/action/matrix/share.js';
import { sum } from '../../../src/common/collections.js';
import { defaultPolicy } from '../../../src/config/load.js';
import { configSchema } from '../../../src/config/schema.js';
import { suiteOf } from '../../support/benchmark.js';
import { skillAt } from '../../support/review.js';
import { memoryTree } from '../../support/skills.js';

test('every item is assigned once, and no two groups differ by more than the heaviest item', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 60 });
  const property = fc.property(weights, fc.integer({ min: 1, max: 9 }), (items, count) => {
    const groups = balance(items, count, (weight) => weight);
    expect(groups.flat().sort()).toEqual(items.toSorted());
    expect(Math.max(...groups.map(sum)) - Math.min(...groups.map(sum))).toBeLessThanOrEqual(Math.max(...items));
  });
  fc.assert(property, { seed: 5 });
});

const withSuite = (name, cases, extra = name) => skillAt(name, { extra }, { 'evals/evals.json': suiteOf(cases) });

function sharesOf(head, { base = null, benchmark = true } = {}) {
  const paths = [...new Set(Object.keys(head).map((file) => file.split('/')[0]))];
  const due = paths.map((path) => ({ path, basePath: base && path, change: base && 'changed', exists: true }));
  const scope = { head: memoryTree(head), base: base && memoryTree(base), config: defaultPolicy().config };
  return Promise.all(
    [1, 2].map((number) =>
      shareOf({ number, count: 2 }, due, scope, benchmark ? ['benchmark', 'triggers'] : ['triggers']),
    ),
  );
}
const pathsOf = (shares) => shares.map(({ skills }) => skills.map(({ path }) => path).join(''));

test('with a benchmark the cases are balanced, and without one the files', async () => {
  const files = { ...withSuite('a', 2), ...withSuite('b', 2), ...withSuite('c', 6), ...withSuite('d', 1) };
  expect(pathsOf(await sharesOf(files))).toEqual(['c', 'abd']);
  expect(pathsOf(await sharesOf(files, { benchmark: false }))).toEqual(['ac', 'bd']);
});

test('the budget goes where there is something to run', async () => {
  const base = { ...withSuite('a', 5), ...withSuite('b', 5), ...withSuite('c', 1) };
  const head = {
    ...withSuite('a', 5, 'Edited.'),
    ...withSuite('b', 6),
    ...withSuite('c', 1),
    'c/evals/evals.json': '{',
  };
  const shares = await sharesOf(head, { base });
  expect(pathsOf(shares)).toEqual(['a', 'bc']);
  expect(shares[0].part).toBeGreaterThan(0.95);
  expect(sum(shares.map(({ part }) => part))).toBeCloseTo(1);
});

test('a changed description adds the cost of its trigger test', async () => {
  const base = { ...skillAt('a'), ...skillAt('b'), ...skillAt('c') };
  const shares = await sharesOf({ ...base, ...skillAt('b', { description: 'Sends a fax.' }) }, { base });
  expect(pathsOf(shares)).toEqual(['b', 'ac']);
  expect(shares[0].part).toBeGreaterThan(0.95);
});

test('a shard gets its part of the tokens and the money, and all of the time', () => {
  const config = configSchema.parse({ benchmark: { budget: { tokens: 1000, money: 2, minutes: 20 } } });
  expect(withBudgetPart(config, 0.25).benchmark.budget).toEqual({ tokens: 250, money: 0.5, minutes: 20 });
});
