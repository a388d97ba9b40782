import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copyProject } from '../support/package-files.js';
import { BASE_FILES, BREAKING_CHANGE, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';
import { PROJECT_ROOT } from '../support/runner.js';

const open = usePullRequests();
const WORKFLOW = '.github/workflows/skilldelta.yml';
const base = { ...BASE_FILES, [WORKFLOW]: readFileSync('templates/workflows/skilldelta.yml', 'utf8') };

/** Runs the workflow for the last event, in a network namespace that has only loopback. */
function act({ origin, event, github }) {
  const home = origin.newFolder('home');
  const eventFile = path.join(home, 'event.json');
  writeFileSync(eventFile, JSON.stringify(event.payload));
  const args = [
    [event.eventName, '--workflows', WORKFLOW, '--eventpath', eventFile],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ['--no-cache-server', '--action-offline-mode', '--secret', 'GITHUB_TOKEN=workflow'],
    // act has its own stand-in for actions/checkout, which copies the folder that it runs in.
    ['--local-repository', `skilldelta/skilldelta@v0=${copyProject(origin.newFolder('action'))}`],
    ['--env', 'GITHUB_REPOSITORY=acme/skills', '--env', 'GITHUB_SERVER_URL=http://github.localhost'],
  ].flat();
  const job = { workspace: origin.checkOut(event.commit), args, pull: github.pull, comments: github.comments };
  const driver = ['node', path.join(PROJECT_ROOT, 'test/support/act-driver.js'), JSON.stringify(job)];
  const namespace = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const script = 'ip link set lo up && exec "$@"';
  const result = JSON.parse(execFileSync('unshare', [...namespace, 'sh', '-c', script, 'sh', ...driver], { env }));
  github.comments = result.comments;
  expect(result.node).toMatch(/^v24\./);
  expect(result.log).not.toContain('::warning title=skilldelta');
  return result;
}

test('the shipped workflow blocks a broken skill, and passes once it is fixed', async () => {
  const pull = await open(BREAKING_CHANGE, { base });
  const broken = act(pull);
  expect(broken).toMatchObject({ exitCode: 1, log: expect.stringContaining('phantom-tooling') });
  expect(broken).toMatchObject({ checkRuns: [{ conclusion: 'failure' }], uploaded: ['skilldelta'] });
  expect(pull.comment).toMatch(/❌.*expenses/);

  pull.push({ ...BASE_FILES, ...HARMLESS_CHANGE });
  expect(act(pull)).toMatchObject({ exitCode: 0, log: expect.stringContaining('passed=true') });
  expect(pull.comment).toContain('✅');
});

test('the shipped workflow runs in a merge queue', async () => {
  const pull = await open(BREAKING_CHANGE, { base });
  const { commit } = pull.enqueue();
  expect(act(pull)).toMatchObject({
    exitCode: 1,
    comments: [],
    checkRuns: [{ head_sha: commit, conclusion: 'failure' }],
  });
});
