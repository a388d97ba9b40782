// `npm run trained`: the benchmark, drafts, the judges and triggers on a trained model. See docs/trained-model.md.
import { mkdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { parse } from 'yaml';
import { SAVED_DRAFTER } from './drafted/proxy.js';
import { probeEdits, readEdits } from './drafted/steps.js';
import { agreementOf, compareGrades, scoreRubric, testTriggers } from './other-features.js';
import { recordTrial } from './record.js';
import { serve, SLOTS } from './server.js';

const beside = (file) => fileURLToPath(new URL(file, import.meta.url));
const percent = (share) => (share === null ? 'none' : `${Math.round(100 * share)}%`);

/** A small model can repeat itself until a limit ends the reply or the run. */
const LIMITS = { 'reply-tokens': 100, agent: { steps: 6 } };
/** Requests share a few cores. */
const WAITS = { 'request-seconds': 1800, budget: { minutes: 240 } };

/** Each step prints what it found, and returns whether the product gave a result for everything. */
const STEPS = {
  async bench(setup, { edits, repeat, out }) {
    const recording = path.join(out, 'recording.jsonl');
    const trials = Object.entries(edits).flatMap(([skill, own]) =>
      Object.entries({ unchanged: undefined, ...own }).map(([edit, change]) => ({ skill, edit, change })),
    );
    let isComplete = true;
    for (const trial of Array(repeat).fill(trials).flat()) {
      const { verdict, reason } = await recordTrial(setup, trial, recording);
      console.log(`bench ${trial.skill}, ${trial.edit}: ${verdict}. ${reason}`);
      isComplete &&= !['incomplete', 'skipped', 'dependency-gated'].includes(verdict);
    }
    console.log(`The runs were added to ${recording}.`);
    return isComplete;
  },

  async grades(setup, { edits }) {
    const results = [];
    for (const [skill, own] of Object.entries(edits)) {
      results.push(await compareGrades(setup, { skill, change: Object.values(own ?? {})[0] }));
    }
    const [grades, errors] = ['grades', 'errors'].map((key) => results.flatMap((result) => result[key]));
    for (const error of new Set(errors)) console.log(`grades: ${error}`);
    if (grades.length === 0) return false;
    const { agreed, byChance, kappa, failures, missed } = agreementOf(grades);
    console.log(
      `grades: the judge agreed with code on ${percent(agreed)} of ${grades.length} checks. Chance gives ` +
        `${percent(byChance)}, so kappa is ${kappa?.toFixed(2) ?? 'not known'}. It passed ${missed} of the ${failures} ` +
        `checks that code failed. Runs with no grade: ${errors.length}.`,
    );
    return errors.length === 0;
  },

  rubric: (setup, { edits }) =>
    forEachSkill(edits, async (skill) => {
      const { status, reason, scored } = await scoreRubric(setup, skill);
      console.log(`rubric ${skill}: ${status}. ${reason ?? `Scores with a true quotation: ${scored}.`}`);
      return status === 'judged';
    }),

  triggers: (setup, { edits }) =>
    forEachSkill(edits, async (skill) => {
      const { status, reason, recall, precision } = await testTriggers(setup, skill);
      const figures = reason ?? `Recall ${percent(recall)}, precision ${percent(precision)}.`;
      console.log(`triggers ${skill}: ${status}. ${figures}`);
      return status === 'measured';
    }),
};

/** These are for a study of skills with no suite, and run only when they are named. */
const DRAFT_STEPS = {
  probe: probeEdits,
  drafts: (setup, study) => readEdits(setup, { ...study, judge: SAVED_DRAFTER.patterns }),
  'own-judge': (setup, study) => readEdits(setup, { ...study, judge: SAVED_DRAFTER.model }),
  'own-drafts': (setup, study) => readEdits(setup, { ...study, judge: setup.model }),
};
const ALL_STEPS = { ...STEPS, ...DRAFT_STEPS };

async function forEachSkill(edits, work) {
  const results = [];
  for (const skill of Object.keys(edits)) results.push(await work(skill));
  return results.every(Boolean);
}

function wholeNumber(text) {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 9999.');
  return Number(text);
}

const options = new Command('npm run trained --')
  .description('Runs the built CLI on a trained model. Exits with 3 if a step got no result.')
  .option('--model <name>', "its name on Hugging Face, or the server's name for it", 'ibm-granite/granite-4.0-350m')
  .option('--url <url>', 'use this running server, which needs no key, such as http://127.0.0.1:8080/v1')
  .addOption(
    new Option('--steps <names...>', 'what to run').choices(Object.keys(ALL_STEPS)).default(Object.keys(STEPS)),
  )
  .option('--repeat <count>', 'how often to benchmark each edit', wholeNumber, 1)
  .option('--study <folder>', 'a folder with skills/ and edits.yaml (default: ours)')
  .option('--only <skills...>', 'only these skills')
  .option('--edits <names...>', 'only these edits, in a study of drafts')
  .option('--port <port>', 'for the proxy of drafts. A later run on the same port reuses what is cached', wholeNumber)
  .option('--out <folder>', 'where the model and the recording are kept', beside('../../skilldelta-out/trained'))
  .option('--cli <file>', 'the built CLI', beside('../../dist/cli/index.js'))
  .parse()
  .opts();

// The server and the CLI are stopped on `exit`, which a signal alone does not cause.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

let server = null;
try {
  const draftSteps = options.steps.filter((step) => step in DRAFT_STEPS);
  if (draftSteps.length > 0 && draftSteps.length < options.steps.length) {
    throw new Error(`The step ${draftSteps[0]} needs other skills than the rest. Run it separately.`);
  }
  const study = path.resolve(options.study ?? beside(draftSteps.length > 0 ? 'drafted' : '.'));
  const all = parse(readFileSync(path.join(study, 'edits.yaml'), 'utf8'));
  const unknown = options.only?.find((skill) => !Object.hasOwn(all, skill));
  if (unknown) throw new Error(`There is no skill ${unknown}. The skills are: ${Object.keys(all).join(', ')}.`);
  const edits = Object.fromEntries(Object.entries(all).filter(([skill]) => options.only?.includes(skill) ?? true));
  const out = path.resolve(options.out);
  mkdirSync(out, { recursive: true });
  server = options.url ? null : await serve(options.model, out);
  const setup = {
    cli: path.resolve(options.cli),
    url: options.url ?? server.url,
    model: options.model,
    skills: path.join(study, 'skills'),
    // With no sandbox, the agent has the same tools on every machine.
    config: { benchmark: { concurrency: SLOTS, sandbox: { kind: 'none' }, ...LIMITS, ...WAITS } },
  };
  for (const step of options.steps) {
    const { repeat, edits: only, port } = options;
    const isComplete = await ALL_STEPS[step](setup, { step, edits, only, study, out, repeat, port });
    if (!isComplete) process.exitCode = 3;
  }
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
} finally {
  server?.stop();
}
