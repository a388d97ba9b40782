import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withRunCache } from '../../src/action/run-cache.js';
import { connect } from '../../src/github/client.js';
import { GitHubServer } from '../support/github-server.js';
import { reloadToolkit } from '../support/runner.js';
import { scratch } from '../support/scratch.js';
import { serveDownloads } from '../support/shards.js';

const WORKFLOW = '.github/workflows/commands.yml';
const HOME = { id: 100 };
const server = new GitHubServer();
let written;

beforeAll(async () => {
  await server.start();
  server.pull = { base: { repo: HOME } };
  serveDownloads(server);
});
beforeEach(() => {
  server.artifacts.length = server.workflowRuns.length = 0;
  written = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
});
afterEach(() => {
  written.mockRestore();
  vi.unstubAllEnvs();
});
afterAll(() => server.stop());

const warnings = () => written.mock.calls.map(([text]) => text).filter((text) => text.startsWith('::warning'));

/** A command's job on an empty runner, which adds one entry. Gives the entries that it found. */
async function command(id, entry, { isRerun = false, ...origin } = {}) {
  if (!isRerun)
    server.workflowRuns.push({ id, event: 'issue_comment', path: WORKFLOW, head_repository: HOME, ...origin });
  const runner = { RUNNER_TEMP: scratch({})(), GITHUB_SERVER_URL: 'http://github.localhost' };
  for (const [name, value] of Object.entries({ ...runner, ...server.environment(id, 'issue_comment') })) {
    vi.stubEnv(name, value);
  }
  await reloadToolkit();
  const repository = { owner: 'acme', repo: 'skills' };
  const job = {
    mode: 'command',
    key: 'skilldelta',
    event: { kind: 'pull-request', pull_request: { number: 7 } },
    run: { id, isRerun },
    workflowFile: WORKFLOW,
    inputs: { token: 'workflow', apiTimeoutSeconds: 20 },
    github: connect({ token: 'workflow', apiUrl: server.url, repository, timeoutSeconds: 20, fetch }),
  };
  return withRunCache(job, async (open) => {
    const folder = await open();
    const found = readdirSync(folder);
    writeFileSync(path.join(folder, entry), '{}');
    return found;
  });
}

test("a command's job finds what the earlier ones finished, a re-run's included", async () => {
  expect(await command(1, 'a.json')).toEqual([]);
  expect(await command(2, 'b.json')).toEqual(['a.json']);
  await command(1, 'c.json', { isRerun: true });
  expect(await command(3, 'd.json')).toEqual(['a.json', 'b.json', 'c.json']);
  expect(warnings()).toEqual([]);
});

test.each([
  ["a pull request's run", { event: 'pull_request' }],
  ["a fork's run", { head_repository: { id: 200 } }],
  ['another workflow', { path: '.github/workflows/test-on-comment.yml' }],
])('it ignores the artifact of %s', async (_, origin) => {
  await command(1, 'own.json');
  await command(2, 'other.json', origin);
  expect(await command(3, 'new.json')).toEqual(['own.json']);
});

test('nothing of a damaged download is used', async () => {
  await command(1, 'a.json');
  await command(2, 'b.json');
  server.artifacts[1].damaged = Buffer.concat(server.artifacts[0].blocks);
  expect(await command(3, 'c.json')).toEqual([]);
  expect(warnings()).toEqual([expect.stringContaining('could not be fetched')]);
});
