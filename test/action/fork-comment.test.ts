import { readdirSync } from 'node:fs';
import path from 'node:path';
import { serve, WORDS } from '../support/benchmark.js';
import { demoFiles, useBot } from '../support/bot.js';
import { startGitServer } from '../support/git-server.js';
import { BASE_FILES, BREAKING_CHANGE, HARMLESS_CHANGE } from '../support/pull-request.js';

const open = useBot();
const FILE = 'skills/expenses/SKILL.md';

test("a fork gets the check's own review, from a private repository's objects alone", async () => {
  const { pull, bot } = await open(
    { [FILE]: BASE_FILES[FILE].replace('total.py', 'Total.py') },
    { fork: true, shallow: true },
  );
  const check = await pull.run();
  const requestsOfCheck = pull.github.requests.length;
  const server = await startGitServer(bot.hub, 'comment');
  const result = await bot.run(bot.checkEnded(), { env: { GITHUB_SERVER_URL: server.url } }).finally(server.stop);

  expect(result).toMatchObject({ exitCode: 0, errors: [], warnings: [], outputs: { passed: 'false' } });
  expect(result.report).toEqual(check.report);
  expect(bot.comment).toContain('❌');
  expect(pull.threads).toMatchObject([{ path: FILE, body: expect.stringContaining('```suggestion') }]);
  expect(Math.max(requestsOfCheck, pull.github.requests.length)).toBeLessThanOrEqual(10);
  const temporary = path.dirname(path.dirname(result.outputs.report));
  const clone = readdirSync(temporary).find((name) => name.startsWith('skilldelta-objects'));
  expect([readdirSync(result.workspace), readdirSync(path.join(temporary, clone))]).toEqual([[], ['.git']]);
});

test('it asks no model even if it has a key, and shows a required benchmark as missing', async () => {
  const base = { ...demoFiles(WORDS), '.skilldelta.yml': 'benchmark: { enabled: true, required: true }\n' };
  const { bot } = await open(demoFiles(WORDS.slice(1)), { base, fork: true });
  const model = await serve();
  const inputs = { model: 'model', 'api-key': 'key', 'base-url': model.url };
  const { outputs } = await bot.run(bot.checkEnded(), { inputs });
  expect([model.requests, outputs.blockers]).toEqual([[], '']);
  expect(bot.comment).toMatch(/❌[^]*gets no model key/);
});

test('a verdict that is not that of the check says so', async () => {
  const { pull, bot } = await open(HARMLESS_CHANGE, { fork: true });
  const commentAfter = async (conclusion) => {
    const event = bot.checkEnded();
    event.payload.workflow_run.conclusion = conclusion;
    await bot.run(event);
    return bot.comment;
  };
  expect(await commentAfter('failure')).toMatch(/✅[^]*The check itself failed/);
  expect(await commentAfter('success')).not.toContain('The check itself');
  pull.push(BREAKING_CHANGE);
  expect(await commentAfter('success')).toMatch(/❌[^]*The check itself passed/);
});

test.each([
  ["a branch of the repository's own", false, () => {}],
  ['a head that has moved on', true, (pull) => pull.push(HARMLESS_CHANGE, { startsRun: false })],
  ['another fork with the same commit', true, (_, run) => (run.head_repository = { ...run.head_repository, id: 300 })],
])('it leaves alone %s', async (_, fork, change) => {
  const { pull, bot } = await open(BREAKING_CHANGE, { fork });
  const event = bot.checkEnded();
  change(pull, event.payload.workflow_run);
  expect((await bot.run(event)).exitCode).toBe(0);
  expect(pull.github.requests).toEqual(['GET /repos/acme/skills/pulls']);
});

test('Dependabot gets a comment, unless its check could write one, and a refusal fails the job', async () => {
  const { pull, bot } = await open(BREAKING_CHANGE);
  pull.github.pull.user = { login: 'dependabot[bot]' };
  pull.happen('reopened');
  // With a conflict there is no trial merge.
  pull.origin.git('update-ref', '-d', 'refs/pull/7/merge');
  const event = bot.checkEnded();
  const refused = await bot.run(event, { token: 'fork' });
  expect(refused).toMatchObject({ exitCode: 1, warnings: [expect.stringContaining('`pull-requests: write`')] });
  await bot.run(event);
  expect(bot.comment).toContain('scripts/total.py');

  await pull.run({ runId: event.payload.workflow_run.id, workspace: pull.origin.checkOut('topic') });
  const ofCheck = bot.comment;
  await bot.run(event);
  expect(bot.comment).toBe(ofCheck);
});

test('the comment agrees with the newest check, whichever ends last', async () => {
  const { pull, bot } = await open(HARMLESS_CHANGE, { fork: true });
  const older = bot.checkEnded();
  older.payload.workflow_run.conclusion = 'failure';
  pull.label('docs');
  await bot.run(bot.checkEnded());
  const newest = bot.comment;
  expect((await bot.run(older)).exitCode).toBe(0);
  expect(bot.comment).toBe(newest);
});

test('`recheck` brings the comment up to date once the check has ended, with no `workflow_run`', async () => {
  const { pull, bot } = await open(BREAKING_CHANGE, { fork: true });
  const [check] = pull.github.workflowRuns;
  await bot.run(bot.checkEnded());
  expect(bot.comment).toContain('❌');

  pull.origin.commit('main', { '.skilldelta.yml': 'gate: { report-only: true }\n' });
  pull.origin.merge('main', 'topic', 'refs/pull/7/merge');
  const states = [{ status: 'in_progress' }, { status: 'completed', conclusion: 'failure' }];
  pull.github.onRequest = (route) => route.endsWith(`/runs/${check.id}`) && Object.assign(check, states.shift());
  expect(await bot.run(bot.say('/skilldelta recheck'))).toMatchObject({ exitCode: 0, warnings: [] });
  expect(bot.reply).toContain('has run again');
  expect(bot.comment).not.toContain('❌');
  expect(bot.comment).toContain('The check itself failed');
});
