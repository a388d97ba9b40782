import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { CLI } from '../support/cli.js';
import { BARE_ENV } from '../support/environment.js';
import { skillAt } from '../support/review.js';
import { scratch } from '../support/scratch.js';

const at = scratch({ ...skillAt('good'), ...skillAt('bad', { description: 'Adds things up. Use when asked.' }) });

function inShell(line) {
  const script = `skilldelta() { "$0" "${CLI}" "$@"; }; ${line}`;
  return spawnSync('sh', ['-c', script, process.execPath], { cwd: at(), env: BARE_ENV, encoding: 'utf8' });
}

// A descriptor that is open for reading refuses every write, as a full disk does.
test.each(['check good', 'check bad -f sarif', 'explain', '--help', 'check --help', '--version'])(
  '`%s` exits with 3 and one line where its output is refused',
  (command) => {
    expect(inShell(`skilldelta ${command} 1</dev/null`)).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/^error: could not finish: standard output could not be written: EBADF.*\n$/),
    });
  },
);

test('a report that is cut short is not taken for a whole one', () => {
  const { status, stderr } = inShell('ulimit -f 1; skilldelta check good -f json > cut.json');
  expect([status, stderr]).toEqual([3, expect.stringContaining('EFBIG')]);
});

test('the files are still saved, and a lost message counts too', () => {
  expect(inShell('skilldelta check good --out saved 1</dev/null 2</dev/null').status).toBe(3);
  expect(existsSync(at('saved/report.json'))).toBe(true);
  expect(inShell('skilldelta check good --out other 2</dev/null').status).toBe(3);
  expect(inShell('skilldelta check --nonsense 2</dev/null').status).toBe(2);
});

test.each([
  ['good', 0],
  ['bad', 1],
])('a reader that leaves early changes nothing of the verdict on %s', async (skill, status) => {
  const child = spawn(process.execPath, [CLI, 'check', skill, '--out', `early-${skill}`], { cwd: at(), env: BARE_ENV });
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, 'exit')).toEqual([status, null]);
});
