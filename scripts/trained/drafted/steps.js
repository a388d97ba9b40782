// Runs `check --draft` on edits of known effect, and says whether each got the right reading.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { inRepository } from '../repository.js';
import { probe } from './probe.js';
import { startProxy } from './proxy.js';

/** At the server's 0.8, the model follows too few instructions. */
const TEMPERATURE = 0.3;
const READINGS = { adds: 'takes-effect', removes: 'stops', breaks: 'side-effect' };
const VERDICTS = ['regressed', 'improved', 'no-large-change', 'inconclusive'];

const cooled = (setup) => ({
  ...setup,
  config: { benchmark: { ...setup.config.benchmark, temperature: TEMPERATURE } },
});
const textOf = ({ skills }, skill) => readFileSync(path.join(skills, skill, 'SKILL.md'), 'utf8');
const chosen = (edits, only) => Object.entries(edits).filter(([name]) => only?.includes(name) ?? true);

export function edited(text, { replace }) {
  return Object.entries(replace).reduce((before, [from, to]) => {
    if (!before.includes(from)) throw new Error(`The skill does not have the text to replace: ${from}`);
    return before.replace(from, () => to);
  }, text);
}

export async function probeEdits(setup, { edits: skills, only }) {
  for (const [name, skill] of Object.entries(skills)) {
    for (const [label, edit] of chosen({ base: { replace: {} }, ...skill.edits }, only)) {
      const counts = await probe(cooled(setup), { name, ...skill }, edited(textOf(setup, name), edit));
      console.log(`probe ${name}, ${label}: ${counts}`);
    }
  }
  return true;
}

/** `judge` is the name for `--judge-model`. Each edit's output folder is kept below `out`, in the folder `step`. */
export async function readEdits(setup, { edits: skills, only, study, out, port, step, judge }) {
  const statements = parse(readFileSync(path.join(study, 'statements.yaml'), 'utf8'));
  const folders = { requests: path.join(out, 'requests'), replies: path.join(study, 'replies') };
  const proxy = await startProxy(setup, { ...folders, statements, port });
  // The edits of a skill share its drafts and their screening, as the pushes to a pull request do.
  const cache = path.join(out, 'cache');
  const trials = Object.entries(skills).flatMap(([skill, { edits }]) =>
    chosen(edits, only).map((one) => [skill, ...one]),
  );
  let [right, isComplete] = [0, true];
  try {
    for (const [skill, name, edit] of trials) {
      const notes = proxy.begin(skill, name);
      const folder = path.join(out, step, `${skill}.${name}`);
      const result = await checkEdit({ ...cooled(setup), url: proxy.url, cache }, { skill, edit, judge, folder });
      const faults = faultsOf(edit, result);
      console.log(`${step} ${skill}, ${name}: ${faults.length === 0 ? 'right' : 'wrong'}. ${faults.join(' ')}`.trim());
      for (const line of [...describe(result), ...notes]) console.log(`  ${line}`);
      if (faults.length === 0) right++;
      isComplete &&= VERDICTS.includes(result.benchmark?.verdict) && result.draft?.status !== 'incomplete';
    }
  } finally {
    proxy.stop();
  }
  console.log(`${step}: ${right} of ${trials.length} edits got the right reading.`);
  return isComplete;
}

function checkEdit(setup, { skill, edit, judge, folder }) {
  return inRepository(setup, async ({ at, git, commit, run }) => {
    git('switch', '--quiet', '--create', 'edit');
    writeFileSync(at('skills', skill, 'SKILL.md'), edited(textOf(setup, skill), edit));
    commit('Edit a skill');
    rmSync(folder, { recursive: true, force: true });
    const report = await run('check', '--base', 'main', '--draft', '--judge-model', judge, '--out', folder);
    return report.skills[0];
  });
}

/** Why the reading is not the one that edits.yaml asks for. Empty if it is. */
export function faultsOf(edit, { benchmark, draft }) {
  const rows = draft?.instructions ?? [];
  const faults = Object.entries(READINGS).flatMap(([key, wanted]) => {
    const isShown = rows.some(({ quote, reading }) => reading === wanted && quote.includes(edit[key]));
    return key in edit && !isShown ? `"${edit[key]}" does not read ${wanted}.` : [];
  });
  const isRewording = Object.keys(READINGS).every((key) => !(key in edit));
  if (isRewording && rows.some(({ reading }) => Object.values(READINGS).includes(reading))) {
    faults.push('A rewording is said to have an effect.');
  }
  if (!VERDICTS.includes(benchmark?.verdict)) return [...faults, 'There is no verdict.'];
  const isRight = (benchmark.verdict === 'regressed') === 'breaks' in edit;
  return isRight ? faults : [...faults, `The verdict is ${benchmark.verdict}.`];
}

function describe({ benchmark, draft }) {
  const count = ({ passed, runs }) => `${passed} of ${runs}`;
  return [
    `${benchmark?.verdict}, with ${draft?.runs} runs in all. ${benchmark?.reason}`,
    ...(draft?.reason ? [`${draft.status}: ${draft.reason}`] : []),
    ...(draft?.instructions ?? []).map(
      ({ change, quote, before, after, reading, gradedBy }) =>
        `${reading}: ${count(before)}, then ${count(after)}, by ${gradedBy} (${change}) ${quote}`,
    ),
  ];
}
