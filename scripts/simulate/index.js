// Prints the tables of docs/statistics.md, and fails unless its claims hold beyond simulation error.
import { parseArgs } from 'node:util';
import * as stats from '../../build/bench/stats/index.js';
import { simulate } from './trials.js';

const { values } = parseArgs({
  options: { trials: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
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
  return simulate(stats, { cases, rounds, ...scenario }, { trials, seed: SEED * 1000 + scenariosRun++ });
}

/** A share from 0 to 1 has at most this variance, so the bound also serves for the share of runs. */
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

const VERDICT_COLUMNS = ['Cases × rounds', 'False `regressed`', 'False `improved`', 'Finds a drop', 'Finds a gain'];

printHead(`One skill, ${TRIALS} trials a cell`, ...VERDICT_COLUMNS, '`inconclusive`', 'Runs used', 'Interval holds 0');
for (const design of DESIGNS) {
  const same = run(design, {}, TRIALS);
  const drop = run(design, { from: 0.8, to: 0.6 }, TRIALS).regressed;
  const gain = run(design, { from: 0.6, to: 0.8 }, TRIALS).improved;
  const shares = [...falseAlarms(design, same, TRIALS), drop, gain, same.inconclusive, same.runs, same.holdsZero];
  printRow(design, ...shares.map(percent));
  if (design === '5 × 5') claim('Power for a drop at 5 × 5', drop, TRIALS, { atLeast: 0.78 });
  if (design === '5 × 5') claim('Power for a gain at 5 × 5', gain, TRIALS, { atLeast: 0.78 });
  if (design === '10 × 5') claim('Runs used at 10 × 5', same.runs, TRIALS, { atMost: 0.7 });
}

// The scenarios below cost several times as much a trial.
const half = Math.ceil(TRIALS / 2);
printHead(`Five skills in one pull request, ${half} trials a cell`, ...VERDICT_COLUMNS, 'Runs used');
for (const design of DESIGNS) {
  const same = run(design, { skills: 5 }, half);
  const drop = run(design, { skills: 5, from: 0.8, to: 0.6 }, half).regressed;
  const gain = run(design, { skills: 5, from: 0.6, to: 0.8 }, half).improved;
  printRow(design, ...[...falseAlarms(`Five skills at ${design}`, same, half), drop, gain, same.runs].map(percent));
}

printHead(`Harder conditions, ${half} trials a row`, 'Scenario', 'Cases × rounds', '`regressed`', '`improved`');
for (const [label, design, scenario] of [
  ['No change, from a pass rate of 60%', '5 × 5', { from: 0.6 }],
  ['No change, in a rough suite', '5 × 5', { rough: true }],
  ['A 20-point drop, in a rough suite', '5 × 5', { rough: true, to: 0.6 }],
  ['One case fails outright', '20 × 5', { broken: true }],
]) {
  const result = run(design, scenario, half);
  if (label.startsWith('No change')) falseAlarms(label, result, half);
  printRow(label, design, percent(result.regressed), percent(result.improved));
}

console.log(failures.length === 0 ? '\nEvery claim holds at 99% confidence.' : `\nNot shown:\n${failures.join('\n')}`);
process.exitCode = Number(failures.length > 0);
