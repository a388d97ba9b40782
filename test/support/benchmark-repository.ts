import { writeFileSync } from 'node:fs';
import { reportSchema } from '../../src/report/report.js';
import { suiteOf, teaching, WORDS } from './benchmark.js';
import { runCli, startCli } from './cli.js';
import { commitFolder } from './origin.js';
import { scratch } from './scratch.js';

export const CONFIG = 'benchmark:\n  retries: 0\n  concurrency: 1\n  sandbox: { kind: none }\n';
export const SKILL = 'skills/demo/SKILL.md';
export const SUITE = 'skills/demo/evals/evals.json';

/** A skill that teaches two of the four words that its suite checks. */
export const HALF_TAUGHT = { '.skilldelta.yml': CONFIG, [SKILL]: teaching(WORDS.slice(0, 2)), [SUITE]: suiteOf() };
export const HARMFUL = { [SKILL]: teaching(['amber']) };
export const HELPFUL = { [SKILL]: teaching(WORDS) };
export const NEUTRAL = { [SKILL]: teaching(WORDS.slice(0, 2), { extra: 'Be brief.' }) };

/** A repository of `HALF_TAUGHT`, with these edits in its working tree. The CLI runs there, against a model server. */
export function repository(edits, committed = {}) {
  const [at, home] = [scratch({ ...HALF_TAUGHT, ...committed }), scratch()];
  commitFolder(at());
  for (const [file, content] of Object.entries(edits)) writeFileSync(at(file), content);

  const envFor = (server) => ({ HOME: home(), OPENAI_BASE_URL: server.url });
  const run = async (server, ...args) => withReport(await runCli(at(), args, envFor(server)));
  const start = (server, ...args) => {
    const { child, done } = startCli(at(), args, envFor(server));
    return { child, done: done.then(withReport) };
  };
  return { at, run, start };
}

function withReport(result) {
  const report = result.stdout.startsWith('{') ? reportSchema.parse(result.json()) : null;
  return { ...result, report, benchmark: report?.skills[0]?.benchmark };
}
