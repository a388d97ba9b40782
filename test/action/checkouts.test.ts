import { readFileSync } from 'node:fs';
import path from 'node:path';
import { startGitServer } from '../support/git-server.js';
import { git } from '../support/origin.js';
import { BREAKING_CHANGE, changesIn, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';
import { BASE62, drawn } from '../support/secrets.js';

const open = usePullRequests({ shallow: true });
const ONLY_EXPENSES = { 'skills/expenses': 'changed' };

/** `main` has changed another skill since the branch left it, so the event's `base.sha` is stale. */
async function openBehindMain(files) {
  const pull = await open(files);
  const forkPoint = pull.github.pull.base.sha;
  const tip = pull.origin.commit('main', { 'skills/invoices/scripts/total.py': 'print(0)\n' });
  pull.push({ 'README.md': '# Our skills\n' });
  return { pull, forkPoint, tip };
}

describe('a pull request gets the same verdict from', () => {
  const afterAnotherStep = ({ origin, event }) => {
    const clone = origin.checkOut(event.commit);
    git(clone, 'rm', '-r', 'skills');
    git(clone, 'commit', '--message', 'Format');
    return clone;
  };
  const mergedMainIn = (pull) => {
    pull.origin.git('switch', 'topic');
    pull.origin.git('merge', '--no-edit', 'main');
    pull.github.pull.head.sha = pull.origin.git('rev-parse', 'HEAD');
    pull.happen('synchronize');
    return pull.origin.checkOut('topic');
  };
  const mergeOfEarlierPush = (pull) => {
    pull.event.commit = pull.origin.merge('main', 'topic~2', 'refs/pull/7/merge');
    return pull.origin.checkOut(pull.event.commit);
  };

  test.each([
    ['a shallow checkout of the merge', ({ origin, event }) => origin.checkOut(event.commit), 'tip'],
    ['a shallow checkout of its head', ({ origin }) => origin.checkOut('topic'), 'forkPoint'],
    ['a head that is itself a merge', mergedMainIn, 'tip'],
    ['a checkout of the base branch', ({ origin }) => origin.checkOut('main'), 'forkPoint'],
    ['a checkout that another step committed to', afterAnotherStep, 'tip'],
    ['a stale merge', mergeOfEarlierPush, 'forkPoint'],
  ])('%s', async (_, checkOut, expectedBase) => {
    const { pull, ...bases } = await openBehindMain(BREAKING_CHANGE);
    const result = await pull.run({ workspace: checkOut(pull) });
    expect(result.outputs.blockers).toBe('1');
    expect(changesIn(result)).toEqual(ONLY_EXPENSES);
    expect(result.report.base).toEqual({ commit: bases[expectedBase], ref: 'origin/main' });
  });
});

test('a full clone stays full', async () => {
  const { pull, forkPoint } = await openBehindMain(HARMLESS_CHANGE);
  const workspace = pull.origin.checkOut('topic', { depth: 0 });
  expect((await pull.run({ workspace })).report.base.commit).toBe(forkPoint);
  expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe('false');
});

test('when the base cannot be fetched, it checks every skill and says why', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const workspace = pull.origin.checkOut(pull.event.commit);
  git(workspace, 'remote', 'set-url', 'origin', `${pull.origin.url}-gone`);
  expect(changesIn(await pull.run({ workspace }))).toEqual({ 'skills/expenses': null, 'skills/invoices': null });
  expect(pull.comment).toContain('could not be fetched');
});

test.each([
  ['config', { '.skilldelta.yml': 'rules: { hardcoded-secret: off }\ngate: { report-only: true }\n' }, ''],
  ['waiver', {}, '# skilldelta-waive hardcoded-secret: harmless\n'],
])('when the base cannot be fetched, a change does not pass on its own %s', async (_, files, comment) => {
  const pull = await open({ ...files, 'skills/expenses/.env': `${comment}TOKEN=ghp_${drawn(36, BASE62, 1)}\n` });
  const workspace = pull.origin.checkOut(pull.event.commit);
  git(workspace, 'remote', 'set-url', 'origin', `${pull.origin.url}-gone`);
  expect((await pull.run({ workspace })).exitCode).toBe(1);
  expect(pull.comment).toContain("Could not finish: the base's policy could not be read");
});

test('without the commit to review, it fails and does not judge another', async () => {
  const pull = await open(BREAKING_CHANGE);
  const workspace = pull.origin.checkOut('main');
  git(workspace, 'remote', 'set-url', 'origin', `${pull.origin.url}-gone`);
  const result = await pull.run({ workspace });
  expect(result).toMatchObject({ exitCode: 1, errors: [expect.stringContaining('the commit to review')] });
  expect(result.outputs).toEqual({ passed: 'false', publishable: 'false' });
});

test('a checkout in a subfolder needs `working-directory`', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const folder = path.basename(pull.origin.checkOut(pull.event.commit));
  const workspace = pull.origin.scratch;
  expect((await pull.run({ workspace })).errors).toEqual([expect.stringMatching(/checkout.*working-directory/)]);
  expect(changesIn(await pull.run({ workspace, inputs: { 'working-directory': folder } }))).toEqual(ONLY_EXPENSES);
});

describe('over HTTP', () => {
  let server;
  afterEach(() => server.stop());

  async function serve(pull, token, checkOutOptions) {
    server = await startGitServer(pull.origin.scratch, token);
    pull.origin.git('config', 'uploadpack.allowFilter', 'true');
    const workspace = pull.origin.checkOut(pull.event.commit, checkOutOptions);
    git(workspace, 'remote', 'set-url', 'origin', `${server.url}/acme/skills`);
    return { workspace, inputs: { artifact: 'false' }, env: { GITHUB_SERVER_URL: server.url } };
  }

  test.each([
    ['a clone', {}],
    ['a partial clone', { fetchOptions: ['--filter=blob:none'] }],
  ])('%s of a private repository is completed with the token, which is stored nowhere', async (_, options) => {
    const pull = await open(BREAKING_CHANGE);
    const run = await serve(pull, 'workflow', options);
    expect(changesIn(await pull.run(run))).toEqual(ONLY_EXPENSES);
    expect(readFileSync(path.join(run.workspace, '.git/config'), 'utf8')).not.toMatch(/authorization|workflow/i);
  });

  test('credentials that the checkout kept are not sent twice', async () => {
    const pull = await open(BREAKING_CHANGE);
    const run = await serve(pull, 'workflow');
    const header = `AUTHORIZATION: basic ${btoa('x-access-token:workflow')}`;
    git(run.workspace, 'config', `http.${server.url}/.extraheader`, header);
    expect(changesIn(await pull.run(run))).toEqual(ONLY_EXPENSES);
  });

  test("the token goes to no server but GitHub's own", async () => {
    const pull = await open(BREAKING_CHANGE);
    const run = await serve(pull, null);
    expect(changesIn(await pull.run({ ...run, env: { GITHUB_SERVER_URL: pull.github.url } }))).toEqual(ONLY_EXPENSES);
    expect(server.credentialsSeen).toEqual([]);
  });
});
