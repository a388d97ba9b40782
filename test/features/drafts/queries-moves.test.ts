// Seeded simulations, in which the chance that a request loads the skill is known. docs/triggers.md has the rates.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { MAX_QUERY_RUNS } from '../../../src/features/drafts/design.js';
import { findMoves } from '../../../src/features/drafts/queries/moves.js';

const TRIALS = 2000;
const QUERIES = Array.from({ length: 10 }, (_, index) => String(index));
const MOVES = ['now-fires', 'no-longer-fires', 'taken-from-sibling'];
const movesIn = ({ queries }) => queries.filter(({ reading }) => MOVES.includes(reading));
const loads = (skill, ...siblings) => ({ skill, siblings });

/** `pairOf` gives what the base and the head load. The result also has the runs that were really asked for. */
async function tryOn(pairOf, base = { hasSkill: true, hasSiblings: true }) {
  const asked = [];
  const run = async (query, round, withBase) => {
    asked.push(...['head', ...(withBase ? ['base'] : [])].map((side) => `${query} ${round} ${side}`));
    const pair = pairOf(Number(query), round);
    return pair
      ? { kind: 'answered', before: withBase ? pair[0] : null, after: pair[1] }
      : { kind: 'error', reason: 'No.' };
  };
  return { ...(await findMoves(QUERIES, { base, run }, MAX_QUERY_RUNS)), asked };
}

/** `chances` gives a request's chance to load the skill, before and after. */
async function simulate(chances, { reusesFirstRun = false } = {}) {
  const [random, results] = [mersenne(1), []];
  for (let trial = 0; trial < TRIALS; trial++) {
    const firsts = [];
    const draw = (index) => chances(index).map((chance) => loads(uniformFloat64(random) < chance));
    results.push(
      await tryOn((index, round) => (reusesFirstRun && round <= 2 ? (firsts[index] ??= draw(index)) : draw(index))),
    );
  }
  expect(Math.max(...results.map(({ asked }) => asked.length))).toBeLessThanOrEqual(MAX_QUERY_RUNS);
  return results;
}
const percentOf = (results, holds) => (100 * results.filter(holds).length) / results.length;
const anyMove = (result) => movesIn(result).length > 0;

test.each([
  ['90% of runs agree', 0.9, 0],
  ['every run is a coin toss', 0.5, 3],
])('where nothing changed and %s, a move is seldom reported', async (_, chance, percent) => {
  expect(percentOf(await simulate(() => [chance, chance]), anyMove)).toBeCloseTo(percent, 0);
});

test('it would be over 5% if the run that picks a request out also counted as proof', async () => {
  const results = await simulate(() => [0.5, 0.5], { reusesFirstRun: true });
  expect(percentOf(results, anyMove)).toBeGreaterThan(5);
});

test.each([
  [1, 98, 95],
  [1, 90, 72],
  [3, 90, 97],
  [1, 70, 8],
])('with %i of 10 lost, and %i of 100 runs agreeing, %i of 100 trials find a loss', async (lost, agreeing, percent) => {
  const results = await simulate((index) => [agreeing / 100, (index < lost ? 100 - agreeing : agreeing) / 100]);
  const isFound = ({ queries }) => queries.slice(0, lost).some(({ reading }) => reading === 'no-longer-fires');
  expect(percentOf(results, isFound)).toBeCloseTo(percent, 0);
});

test('requests that do not differ run once on each side', async () => {
  const { queries, runs, asked } = await tryOn((index) => [loads(index < 5), loads(index < 5)]);
  expect([runs, asked.length]).toEqual([20, 20]);
  expect(queries.map(({ reading }) => reading)).toEqual(Array(10).fill('unchanged'));
});

test('a difference that fresh runs do not repeat is unclear', async () => {
  const { queries, runs } = await tryOn((index, round) => [loads(true), loads(index > 0 || round > 1)]);
  expect(queries[0]).toMatchObject({ reading: 'unclear', before: { loads: 3, runs: 3 }, after: { loads: 2, runs: 3 } });
  expect(runs).toBe(24);
});

test('where the runs do not reach all that differ, each kind of move gets its turn', async () => {
  const kinds = [
    ...Array(8).fill([loads(false), loads(true)]),
    [loads(false, 'other'), loads(true)],
    [loads(true), loads(false)],
  ];
  const result = await tryOn((index) => kinds[index]);
  expect(movesIn(result).map(({ query }) => query)).toEqual(['0', '1', '2', '8', '9']);
  expect(result.queries[3]).toMatchObject({ reading: 'unclear', after: { loads: 1, runs: 1 } });
  expect([result.runs, new Set(result.asked).size]).toEqual([60, 60]);
});

test('for a new skill, the base runs again only where a sibling had the request', async () => {
  const pairOf = (index) => [index === 0 ? loads(false, 'other') : loads(false), loads(index < 8)];
  const result = await tryOn(pairOf, { hasSkill: false, hasSiblings: true });
  expect(movesIn(result).map(({ reading }) => reading)).toEqual(['taken-from-sibling', ...Array(7).fill('now-fires')]);
  expect(result.runs).toBe(20 + 8 + 7 * 4);
});

test('errors in the fresh runs confirm nothing, and end soon', async () => {
  const { queries, errors, runs } = await tryOn((index, round) => (round > 1 ? null : [loads(true), loads(index > 0)]));
  expect([queries[0].reading, errors, runs]).toEqual(['unclear', ['No.'], 24]);
});
