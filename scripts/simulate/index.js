// Prints the tables of docs/statistics.md, and fails unless its claims hold beyond simulation error.
import { parseArgs } from 'node:util';
import { decide } from '../../build/harness/stats/decide.js';
import { summarise } from '../../build/harness/stats/summarise.js';
import { simulate } from './trials.js';

const { values } = parseArgs({
  options: { trials: { type: 'string', default: '5000' }, seed: { type: 'string', default: '1' } },
});
const [TRIALS, SEED] = [Number(values.trials), Number(values.seed)];
if (!Number.isInteger(TRIALS) || TRIALS < 100 || !Number.isInteger(SEED)) {
  console.error('--trials takes a whole number from 100, and --seed a whole number.');
  process.exit(2);
}

const DESIGNS = ['3 × 3', '3 × 5', '5 × 3', '5 × 5', '10 × 3', '10 × 5', '20 × 3', '20 × 5'];
const NORMAL_99TH = 2.326;
const failures = [];
let scenariosRun = 0;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(title, ...columns) {
  console.log(`\n${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

function run(design, scenario, trials) {
  const [cases, rounds] = design.split(' × ').map(Number);
  return simulate(
    { decide, summarise },
    { cases, rounds, ...scenario },
    { trials, seed: SEED * 1000 + scenariosRun++ },
  );
}

/** Tests a share against its limit. No mean of values from 0 to 1 varies more than a count of successes does. */
function claim(what, share, trials, { atMost = 1, atLeast = 0 }) {
  const limit = atMost < 1 ? atMost : atLeast;
  const error = NORMAL_99TH * Math.sqrt((limit * (1 - limit)) / trials);
  const holds = atMost < 1 ? share + error <= atMost : share - error >= atLeast;
  if (!holds) failures.push(`${what}: ${percent(share)} ± ${percent(error)}, against ${percent(limit)}`);
}

function falseAlarms(label, result, trials) {
  claim(`${label}, false regressed`, result.regressed, trials, { atMost: 0.05 });
  claim(`${label}, false improved`, result.improved, trials, { atMost: 0.05 });
  return [result.regressed, result.improved];
}

// Most trials go to the figures that a claim rests on.
const [POWER_CLAIM_TRIALS, SLOW_TRIALS, FEW_TRIALS] = [2, 0.5, 0.2].map((share) => Math.ceil(share * TRIALS));
const VERDICT_COLUMNS = ['Cases × rounds', 'False `regressed`', 'False `improved`', 'Finds a drop', 'Finds a gain'];

function power(design, skills, trials) {
  return [
    run(design, { skills, from: 0.8, to: 0.6 }, trials).regressed,
    run(design, { skills, from: 0.6, to: 0.8 }, trials).improved,
  ];
}

printHead('One skill', ...VERDICT_COLUMNS, '`inconclusive`', 'Runs used', 'Interval holds 0');
for (const design of DESIGNS) {
  const same = run(design, { withIntervals: true }, TRIALS);
  const [drop, gain] = power(design, 1, design === '5 × 5' ? POWER_CLAIM_TRIALS : FEW_TRIALS);
  const shares = [...falseAlarms(design, same, TRIALS), drop, gain, same.inconclusive, same.runs, same.holdsZero];
  printRow(design, ...shares.map(percent));
  if (design === '5 × 5') claim('Power for a drop at 5 × 5', drop, POWER_CLAIM_TRIALS, { atLeast: 0.78 });
  if (design === '5 × 5') claim('Power for a gain at 5 × 5', gain, POWER_CLAIM_TRIALS, { atLeast: 0.78 });
  if (design === '10 × 5') claim('Runs used at 10 × 5', same.runs, TRIALS, { atMost: 0.7 });
}

printHead('Five skills in one pull request', ...VERDICT_COLUMNS, 'Runs used');
for (const design of DESIGNS) {
  const same = run(design, { skills: 5 }, SLOW_TRIALS);
  const alarms = falseAlarms(`Five skills at ${design}`, same, SLOW_TRIALS);
  printRow(design, ...[...alarms, ...power(design, 5, FEW_TRIALS), same.runs].map(percent));
}

printHead('Harder conditions', 'Scenario', 'Cases × rounds', '`regressed`', '`improved`');
for (const [label, design, scenario] of [
  ['No change, from a pass rate of 60%', '5 × 5', { from: 0.6 }],
  ['No change, in a rough suite', '5 × 5', { rough: true }],
  ['A 20-point drop, in a rough suite', '5 × 5', { rough: true, to: 0.6 }],
  ['One case fails outright', '20 × 5', { broken: true }],
]) {
  const result = run(design, scenario, SLOW_TRIALS);
  if (label.startsWith('No change')) falseAlarms(label, result, SLOW_TRIALS);
  printRow(label, design, percent(result.regressed), percent(result.improved));
}

console.log(failures.length === 0 ? '\nEvery claim holds at 99% confidence.' : `\nNot shown:\n${failures.join('\n')}`);
process.exitCode = Number(failures.length > 0);
