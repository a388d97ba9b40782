// A short, seeded run of scripts/simulate. The full one has the trials to prove these figures; this one guards them.
import { simulate } from '../../../scripts/simulate/trials.js';
import { decide } from '../../../src/harness/stats/decide.js';
import { summarise } from '../../../src/harness/stats/summarise.js';

const run = (scenario: object, trials = 300) => simulate({ decide, summarise }, scenario, { trials, seed: 1 });

test.each([
  { cases: 3, rounds: 3 },
  { cases: 5, rounds: 5 },
  { cases: 3, rounds: 5, skills: 5 },
])('false alarms stay within 5%% for %j', (scenario) => {
  const { regressed, improved } = run(scenario, 200);
  expect(regressed).toBeLessThanOrEqual(0.05);
  expect(improved).toBeLessThanOrEqual(0.05);
});

test('5 cases and 5 rounds find a 20-point change', () => {
  expect(run({ cases: 5, rounds: 5, from: 0.8, to: 0.6 }).regressed).toBeGreaterThan(0.75);
  expect(run({ cases: 5, rounds: 5, from: 0.6, to: 0.8 }).improved).toBeGreaterThan(0.75);
});

test('extra rounds keep that power among five skills', () => {
  expect(run({ cases: 5, rounds: 5, skills: 5, from: 0.8, to: 0.6 }, 100).regressed).toBeGreaterThan(0.8);
});

test('early stops save runs when nothing changed', () => {
  expect(run({ cases: 10, rounds: 5 }, 50).runs).toBeLessThan(0.7);
});
