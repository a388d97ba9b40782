import path from 'node:path';
import { BARE_ENV, PROJECT_ROOT } from './environment.js';
import { type Program, runProgram, startBundle } from './program.js';

const PROGRAM: Program = {
  bundle: 'dist/cli/index.js',
  main: async (args) => (await import('../../src/cli/main.js')).main(args),
};

export const CLI = path.join(PROJECT_ROOT, PROGRAM.bundle);

const withJson = (result) => ({ ...result, json: () => JSON.parse(result.stdout) });

/** Runs the CLI with almost no environment. */
export async function runCli(cwd, args, env = {}) {
  return withJson(await runProgram(PROGRAM, { cwd, args, env: { ...BARE_ENV, ...env } }));
}

/** Always a real process, so that a test can send a signal to `child`. */
export function startCli(cwd, args, env = {}) {
  const { child, done } = startBundle(PROGRAM, { cwd, args, env: { ...BARE_ENV, ...env } });
  return { child, done: done.then(withJson) };
}
