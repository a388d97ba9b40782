import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findProgram } from '../../src/common/programs.js';
import { runCli } from '../support/cli.js';
import { BARE_ENV } from '../support/environment.js';
import { git } from '../support/origin.js';
import { BASE_FILES, BREAKING_CHANGE, HARMLESS_CHANGE, skillFiles, usePullRequests } from '../support/pull-request.js';
import { scratch } from '../support/scratch.js';

const open = usePullRequests();
const many = (count, filesOf) => Object.assign({}, ...Array.from({ length: count }, (_, index) => filesOf(index)));

/** A variable that has git log its commands, and a function that counts those of one kind. */
function traced() {
  const GIT_TRACE = scratch()('trace');
  return [
    { GIT_TRACE },
    (command) => readFileSync(GIT_TRACE, 'utf8').match(new RegExp(`built-in: git .*\\b${command} `, 'g'))?.length ?? 0,
  ];
}

describe('no program comes from the checkout', () => {
  test('on Windows', () => {
    const at = scratch({ 'checkout/git.exe': '', 'checkout/node_modules/.bin/git.exe': '', 'tools/git.exe': '' });
    for (const folder of ['checkout', 'checkout/node_modules/.bin', 'tools']) chmodSync(at(`${folder}/git.exe`), 0o755);
    const PATH = ['', path.relative('.', at('checkout')), at('checkout/node_modules/.bin'), at('tools')].join(
      path.delimiter,
    );
    expect(findProgram('git', { PATH }, { platform: 'win32' })).toBe(at('tools/git.exe'));
  });

  test('where the PATH leads into it', async () => {
    const pull = await open(HARMLESS_CHANGE);
    const workspace = pull.origin.checkOut(pull.event.commit);
    const mark = scratch()('ran');
    writeFileSync(path.join(workspace, 'git'), `#!/bin/sh\n: > ${mark}\n`, { mode: 0o755 });
    const action = await pull.run({ workspace, env: { PATH: `.:${workspace}:${BARE_ENV.PATH}` } });
    const cli = await runCli(workspace, ['check'], { PATH: `:.:${BARE_ENV.PATH}` });
    expect([action.exitCode, cli.exitCode, existsSync(mark)]).toEqual([0, 0, false]);
  });
});

test('the Action reads a checkout that another user owns, without `safe.directory`', async () => {
  const pull = await open(BREAKING_CHANGE);
  const workspace = pull.origin.checkOut(pull.event.commit, { depth: 2 });
  // As older git does, this one takes no `safe.directory` from the environment.
  const realGit = findProgram('git', BARE_ENV);
  const tools = scratch({
    git: `#!/bin/sh\nunset GIT_CONFIG_COUNT\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${realGit} "$@"\n`,
  });
  chmodSync(tools('git'), 0o755);
  expect(() => execFileSync(tools('git'), ['status'], { cwd: workspace, env: BARE_ENV, stdio: 'pipe' })).toThrow(
    'dubious',
  );
  const { outputs } = await pull.run({ workspace, env: { PATH: `${tools()}:${BARE_ENV.PATH}` } });
  expect(outputs.blockers).toBe('1');
});

describe("where git fails, the user sees git's reason", () => {
  test.each([
    ['a damaged config', '.git/config', '[core\n', /bad config line 1/],
    ['a damaged index', '.git/index', 'DIRC', /index file smaller than expected/],
  ])('%s', async (_, file, content, reason) => {
    const pull = await open(HARMLESS_CHANGE);
    const clone = pull.origin.checkOut('topic', { depth: 0 });
    writeFileSync(path.join(clone, file), content);
    const { exitCode, stdout, stderr } = await runCli(clone, ['check', '--base', 'origin/main']);
    expect([exitCode, stdout]).toEqual([3, '']);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(reason)]);
  });

  test('a lost object', async () => {
    const { origin } = await open(HARMLESS_CHANGE);
    origin.git('switch', 'topic');
    const blob = origin.git('rev-parse', 'main:skills/expenses/SKILL.md');
    rmSync(path.join(origin.folder, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const { exitCode, stdout, stderr } = await runCli(origin.folder, ['check', '--base', 'main']);
    expect([exitCode, stdout + stderr]).toEqual([3, expect.stringContaining(blob.slice(0, 7))]);
  });
});

test.each(['blob:none', 'tree:0'])('a sparse checkout with the filter %s takes a few fetches', async (filter) => {
  const base = {
    ...BASE_FILES,
    ...many(40, (index) => ({ [`app/page-${index}.md`]: `Page ${index}\n`, ...skillFiles(`other-${index}`) })),
    'app/old.c': '1\n',
  };
  const pull = await open({ ...BREAKING_CHANGE, 'app/old.c': null }, { base });
  pull.origin.git('config', 'uploadpack.allowFilter', 'true');
  pull.origin.git('branch', 'merge', pull.event.commit);
  const workspace = pull.origin.newFolder('clone');
  git(workspace, 'clone', '--depth=1', `--filter=${filter}`, '--sparse', '--branch=merge', pull.origin.url, '.');
  const [env, count] = traced();
  expect((await pull.run({ workspace, env })).outputs.blockers).toBe('1');
  expect(count('fetch')).toBeGreaterThan(0);
  expect(count('fetch')).toBeLessThanOrEqual(10);
});

test("`check --out` dates every skill's card from one walk of the history", async () => {
  const { origin } = await open(HARMLESS_CHANGE, { base: many(20, (index) => skillFiles(`other-${index}`)) });
  origin.git('switch', 'topic');
  const dates = { GIT_COMMITTER_DATE: '2040-02-03T12:00:00Z' };
  execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', 'commit', '--amend', '--no-edit'], {
    cwd: origin.folder,
    env: { ...BARE_ENV, ...dates },
  });
  const [[env, count], out] = [traced(), scratch()];
  await runCli(origin.folder, ['check', '--out', out()], env);
  const { skills } = JSON.parse(readFileSync(out('report.json'), 'utf8'));
  const first = origin.git('log', '-1', '--format=%cs', 'main');
  expect(skills.map(({ lastChanged }) => lastChanged)).toEqual(['2040-02-03', ...Array(20).fill(first)]);
  expect(count('log')).toBe(1);
});
