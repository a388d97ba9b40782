import { simulateDrafts, WORLDS } from '../../../scripts/simulate/draft-trials.js';
import * as design from '../../../src/features/drafts/design.js';
import { decide } from '../../../src/harness/stats/decide.js';

const { isSideEffect, keptChecks, readingOf } = design;

function count(text: string) {
  const [passed = 0, runs = 0] = text.split('/').map(Number);
  return { passed, runs };
}

test('screening keeps a check only if it passes in both runs', () => {
  const run = (...results: boolean[]) => results.map((passed) => ({ text: 'rule', passed }));
  expect(keptChecks([run(true, true, false, true), run(true, false, true, true)])).toEqual([0, 3]);
  expect(keptChecks([run(true, true)])).toEqual([]);
  expect(keptChecks([])).toEqual([]);
});

test.each([
  ['added', '0/5', '5/5', 'takes-effect'],
  ['added', '1/5', '5/5', 'takes-effect'],
  ['added', '1/5', '4/5', 'unclear'],
  ['added', '2/10', '8/10', 'takes-effect'],
  ['added', '0/10', '5/10', 'takes-effect'],
  ['added', '4/5', '5/5', 'anyway'],
  ['added', '0/5', '1/5', 'ignored'],
  ['added', '5/10', '5/10', 'unclear'],
  ['edited', '5/5', '0/5', 'stops'],
  ['removed', '5/5', '1/5', 'stops'],
  ['removed', '5/5', '5/5', 'anyway'],
  ['removed', '0/5', '5/5', 'unclear'],
  ['added', '0/4', '5/5', 'takes-effect'],
  ['added', '3/3', '3/3', 'unclear'],
  ['added', '0/5', '0/2', 'unclear'],
  ['added', '0/0', '0/0', 'unclear'],
] as const)('an instruction that is %s and goes from %s to %s reads %s', (change, before, after, reading) => {
  expect(readingOf(change, count(before), count(after))).toBe(reading);
});

test.each([
  ['4/4', '1/4', true],
  ['2/2', '0/2', true],
  ['20/20', '12/20', true],
  ['4/4', '2/4', false],
  ['0/4', '4/4', false],
  ['1/1', '0/1', false],
  ['0/0', '0/0', false],
])('from %s to %s is a side effect: %s', (before, after, expected) => {
  expect(isSideEffect(count(before), count(after))).toBe(expected);
});

// A short run of scripts/simulate/drafts.js, which has the trials to prove these figures.
describe('in simulation, from screening to the verdict', () => {
  const run = (scenario: object, trials: number) =>
    simulateDrafts({ ...design, decide }, scenario, { trials, seed: 1 });

  test.each(Object.entries(WORLDS))('no change is seldom a regression: %s', (_, world) => {
    const { regressed, mostRuns } = run({ world }, 300);
    expect(regressed).toBeLessThan(0.05);
    expect(mostRuns).toBeLessThanOrEqual(70);
  });

  test('the limit holds for several skills together', () => {
    expect(run({ world: WORLDS.weak, skills: 3 }, 150).regressed).toBeLessThan(0.05);
  });

  test('reusing the screening runs breaks the limit', () => {
    expect(run({ world: WORLDS.coinFlips, reuse: true }, 500).regressed).toBeGreaterThan(0.05);
  });

  test.each(['strong', 'weak'] as const)('one broken check is found, and not cleared: %s', (name) => {
    const result = run({ world: WORLDS[name], broken: true }, 200);
    expect(result.regressed).toBeGreaterThan(0.85);
    expect(result['no-large-change']).toBeLessThan(0.03);
  });
});
