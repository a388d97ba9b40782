// Prints the tables on drafted cases of docs/statistics.md, and fails unless their claims hold beyond simulation error.
import { parseArgs } from 'node:util';
import * as design from '../../build/features/drafts/design.js';
import { decide } from '../../build/harness/stats/decide.js';
import { simulateDrafts, simulateReadings, WORLDS } from './draft-trials.js';

const { values } = parseArgs({
  options: { trials: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});
const [TRIALS, SEED] = [Number(values.trials), Number(values.seed)];
if (!Number.isInteger(TRIALS) || TRIALS < 100 || !Number.isInteger(SEED)) {
  console.error('--trials takes a whole number from 100, and --seed a whole number.');
  process.exit(2);
}

const PRODUCT = { ...design, decide };
const FEW_TRIALS = Math.ceil(TRIALS / 2);
const ERROR_RATE = 0.05;
const SIMULATION_ERROR = 2.326 * Math.sqrt((ERROR_RATE * (1 - ERROR_RATE)) / TRIALS);

const SCENARIOS = {
  'Strong model': { world: WORLDS.strong },
  'Weak model': { world: WORLDS.weak },
  'Coin flips': { world: WORLDS.coinFlips },
  'Failing together': { world: WORLDS.together },
  Rough: { world: WORLDS.rough },
  'Strong model, 2 cases': { world: WORLDS.strong, cases: 2 },
  'Strong model, 42 runs': { world: WORLDS.strong, runs: 42 },
  'Weak model, 42 runs': { world: WORLDS.weak, runs: 42 },
  'Strong model, 90 runs': { world: WORLDS.strong, runs: 90 },
  'Weak model, 90 runs': { world: WORLDS.weak, runs: 90 },
  'Strong model, three skills': { world: WORLDS.strong, skills: 3 },
  'Weak model, three skills': { world: WORLDS.weak, skills: 3 },
};

/** An instruction's true pass rates, before and after. */
const RATES = [
  [0.05, 0.95],
  [0.1, 0.7],
  [0.95, 0.05],
  [0.95, 0.5],
  [0.95, 0.95],
  [0.8, 0.8],
  [0.5, 0.5],
  [0.05, 0.05],
];
const READINGS = ['takes-effect', 'stops', 'anyway', 'ignored', 'unclear'];

const failures = [];
let scenariosRun = 0;

const nextSeed = () => SEED * 1000 + scenariosRun++;
const run = (scenario, trials) => simulateDrafts(PRODUCT, scenario, { trials, seed: nextSeed() });
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printHead(title, ...columns) {
  console.log(`\n${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => '---'));
}

const FALSE_ALARMS = ['False `regressed`', 'If screening runs were reused', 'False `improved`'];
printHead('No change', 'World', ...FALSE_ALARMS, '`inconclusive`', 'Too few checks', 'Mean runs', 'Most runs');
let worstWithReuse = 0;
for (const [label, scenario] of Object.entries(SCENARIOS)) {
  const [same, reused] = [run(scenario, TRIALS), run({ ...scenario, reuse: true }, TRIALS)];
  worstWithReuse = Math.max(worstWithReuse, reused.regressed);
  for (const verdict of ['regressed', 'improved']) {
    if (same[verdict] + SIMULATION_ERROR >= ERROR_RATE) failures.push(`${label}: ${percent(same[verdict])} ${verdict}`);
  }
  if (same.mostRuns > design.MAX_RUNS) failures.push(`${label}: ${same.mostRuns} runs`);
  const shares = [same.regressed, reused.regressed, same.improved, same.inconclusive, same.tooFewChecks];
  printRow(label, ...shares.map(percent), same.meanRuns.toFixed(0), same.mostRuns);
}
if (worstWithReuse - SIMULATION_ERROR <= ERROR_RATE) failures.push('Reused screening runs never go over 5%.');

const BROKEN = ['One broken check: found', 'Cleared', 'Named', 'A sound check named'];
printHead('Harm', 'World', ...BROKEN, 'A quarter off: found', 'Cleared', 'Half off: found');
for (const [label, scenario] of Object.entries(SCENARIOS)) {
  const [one, quarter, half] = [{ broken: true }, { drop: 0.25 }, { drop: 0.5 }].map((harm) =>
    run({ ...scenario, ...harm }, FEW_TRIALS),
  );
  const broken = [one.regressed, one['no-large-change'] + one.improved, one.namesHarmed, one.namesUnharmed];
  const broad = [quarter.regressed, quarter['no-large-change'] + quarter.improved, half.regressed];
  printRow(label, ...[...broken, ...broad].map(percent));
}

printHead('Readings', 'True rates', ...READINGS.map((reading) => `\`${reading}\``));
for (const [before, after] of RATES) {
  const [once, twice] = [false, true].map((canRepeat) =>
    simulateReadings(PRODUCT, { before, after, canRepeat }, { trials: 10 * TRIALS, seed: nextSeed() }),
  );
  const cells = READINGS.map((reading) => `${percent(once[reading])} (${percent(twice[reading])})`);
  printRow(`${Math.round(100 * before)}% to ${Math.round(100 * after)}%`, ...cells);
}

console.log(failures.length === 0 ? '\nEvery claim holds at 99% confidence.' : `\nNot shown:\n${failures.join('\n')}`);
process.exitCode = Number(failures.length > 0);
