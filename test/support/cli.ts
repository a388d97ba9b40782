import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { BARE_ENV } from './environment.js';

export const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));

/** Runs the bundled CLI with next to no environment. */
export function skilldelta(cwd, args, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...BARE_ENV, ...env },
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
