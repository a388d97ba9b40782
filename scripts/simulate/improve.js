// Prints the table of docs/improve.md: how often `improve` accepts a rewrite whose true effect is known.
// Run `npx tsc` first. It fails if rewrites that change nothing win more than 5% of the searches.
import { parseArgs } from 'node:util';
import {
  decideOnHeldOut,
  decideOnTraining,
  heldOutRounds,
  TRAINING_ROUNDS,
} from '../../build/features/improve/body/outcome.js';
import { decide } from '../../build/harness/stats/decide.js';
import { summarise } from '../../build/harness/stats/summarise.js';
import { isSuccess } from '../../build/report/improvement.js';
import { drawSuite, seededRandom } from './world.js';

const TRIALS = Number(parseArgs({ options: { trials: { type: 'string', default: '1000' } } }).values.trials);
const SUITE_SIZES = [5, 10];
const [ATTEMPTS, ROUNDS] = [3, 5];
const NORMAL_99TH = 2.326;

/** Ten points of pass rate are worth 1.5 points of the card score: 0.5 for quality and 1 for gain. */
const CARD_GAIN = 0.1;

const SCENARIOS = [
  { title: 'Three that change nothing', rewrites: 3, from: 0.6, to: 0.6 },
  { title: 'The same, if each had the whole 5%', rewrites: 3, from: 0.6, to: 0.6, tries: 1 },
  { title: 'The same, if 1.5 card points were enough', rewrites: 3, from: 0.6, to: 0.6, byCard: true },
  { title: 'One that gains 20 points', rewrites: 1, from: 0.6, to: 0.8 },
  { title: 'One at half the tokens that loses nothing', rewrites: 1, from: 0.8, to: 0.8, cost: 0.5 },
  { title: 'One at half the tokens that loses 20 points', rewrites: 1, from: 0.8, to: 0.6, cost: 0.5 },
];

function benchmark(run, ids, rounds, comparisons, cost) {
  const cases = ids.map((id) => ({ id, name: id, change: null }));
  const design = { cases, candidate: 'new_skill', baseline: 'old_skill', rounds, comparisons };
  const runs = [];
  for (let next = decide(runs, design); next.kind === 'run'; next = decide(runs, design)) {
    for (const slot of next.slots) {
      runs.push({ ...run(slot, 'new_skill'), tokens: 1000 * cost }, { ...run(slot, 'old_skill'), tokens: 1000 });
    }
  }
  return summarise({ model: 'simulated', design, runs });
}

function acceptedShare(cases, { rewrites, from, to, tries = ATTEMPTS, cost = 1, byCard = false }) {
  const random = seededRandom(1);
  const ids = Array.from({ length: cases }, (_, index) => String(index));
  const [trainingIds, heldOutIds] = [ids.slice(0, Math.floor(cases / 2)), ids.slice(Math.floor(cases / 2))];
  const isAccepted = (run) => {
    const training = benchmark(run, trainingIds, TRAINING_ROUNDS, 1, cost);
    if (decideOnTraining(training)) return false;
    const heldOut = benchmark(run, heldOutIds, heldOutRounds(heldOutIds.length, ROUNDS), tries, cost);
    return isSuccess(decideOnHeldOut(training, heldOut, []).outcome) || (byCard && heldOut.delta.mean >= CARD_GAIN);
  };
  let accepted = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const run = drawSuite(random, { cases, from, to });
    if (Array.from({ length: rewrites }).some(() => isAccepted(run))) accepted++;
  }
  return accepted / TRIALS;
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
printRow('Rewrites', ...SUITE_SIZES.map((cases) => `${cases} cases`));
printRow('---', ...SUITE_SIZES.map(() => '---'));
for (const scenario of SCENARIOS) {
  const shares = SUITE_SIZES.map((cases) => acceptedShare(cases, scenario));
  printRow(scenario.title, ...shares.map((share) => `${(100 * share).toFixed(1)}%`));
  const limit = 0.05 + NORMAL_99TH * Math.sqrt((0.05 * 0.95) / TRIALS);
  if (scenario === SCENARIOS[0] && shares.some((share) => share > limit)) process.exitCode = 1;
}
