import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { reportSchema } from '../../src/report/report.js';
import { suiteOf, teaching, WORDS } from './benchmark.js';
import { CLI } from './cli.js';
import { git } from './origin.js';
import { scratch } from './scratch.js';
import { BARE_ENV } from './environment.js';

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
  git(at(), 'init', '--quiet', '--initial-branch=main');
  git(at(), 'add', '.');
  git(at(), 'commit', '--quiet', '--message=Start');
  for (const [file, content] of Object.entries(edits)) writeFileSync(at(file), content);

  const start = (server, ...args) => {
    const options = { cwd: at(), env: { ...BARE_ENV, HOME: home(), OPENAI_BASE_URL: server.url } };
    let child;
    const done = new Promise((resolve) => {
      child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) => {
        const report = stdout.startsWith('{') ? reportSchema.parse(JSON.parse(stdout)) : null;
        resolve({ exitCode: error ? error.code : 0, stdout, stderr, report, benchmark: report?.skills[0]?.benchmark });
      });
    });
    return { child, done };
  };
  return { at, start, run: (...args) => start(...args).done };
}
