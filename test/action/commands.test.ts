import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { newEntry } from '../../src/history/entry.js';
import { SCORES } from '../../src/history/scores.js';
import { obedient, serve, teaching, WORDS } from '../support/benchmark.js';
import { TRIAGER, demoFiles, useBot } from '../support/bot.js';
import { serveCache } from '../support/cache-service.js';
import { learn, SKILL, skillFiles, world } from '../support/improvement.js';
import { git } from '../support/origin.js';
import { scored } from '../support/past.js';
import { BREAKING_CHANGE, CONTRIBUTOR } from '../support/pull-request.js';
import { serveDownloads } from '../support/shards.js';

const open = useBot();

const BASE = { ...demoFiles(WORDS), '.skilldelta.yml': 'benchmark: { retries: 0, sandbox: { kind: none } }\n' };
const WORSE = demoFiles(['nothing']);
const PUSHED_LATER = demoFiles(WORDS, { extra: 'Pushed later.' });

/** A fork's pull request that makes a skill worse, and a function that runs the commands' workflow with a model. */
async function openWithModel(script = obedient, { files = WORSE, base = BASE } = {}) {
  const { pull, bot } = await open(files, { base, fork: true });
  const model = await serve(script);
  const inputs = { model: 'model', 'api-key': 'key', 'base-url': model.url, cache: 'false' };
  const runCommand = (event, options) => bot.run(event, { ...options, inputs: { ...inputs, ...options?.inputs } });
  return { pull, bot, model, runCommand };
}

test('`bench` posts a status, and each workflow keeps to its own part of the one comment', async () => {
  const { pull, bot, runCommand } = await openWithModel();
  await bot.run(bot.checkEnded());
  const review = bot.comment;
  const result = await runCommand(bot.say('/skilldelta bench'));
  expect(result).toMatchObject({ exitCode: 0, errors: [], warnings: [] });
  expect(bot.statuses).toMatchObject([
    { sha: pull.head, context: 'skilldelta/benchmark', state: 'pending' },
    { sha: pull.head, context: 'skilldelta/benchmark', state: 'failure', description: 'demo: regressed.' },
  ]);
  expect(pull.github.requests.length).toBeLessThanOrEqual(12);
  expect(bot.reply).toContain(`❌ Benchmark of ${pull.head.slice(0, 7)}`);
  expect(bot.comment.startsWith(review)).toBe(true);
  const benchmark = bot.comment.slice(review.length);
  expect(benchmark).toMatch(/regressed.*100% → 0%[^]*\/artifacts\/1/);

  pull.push(PUSHED_LATER);
  await bot.run(bot.checkEnded());
  expect(bot.comment.endsWith(benchmark)).toBe(true);
  expect(bot.comment).toMatch(new RegExp(`${pull.head.slice(0, 7)} against[^]*of an earlier commit`));
});

test.each(['pull_request', 'workflow_run'])(
  '`bench` leaves the comment alone while a run on %s may write it',
  async (event) => {
    const { pull, bot, runCommand } = await openWithModel();
    const { workflowRuns, requests } = pull.github;
    const running = { ...workflowRuns[0], id: 1, event, status: 'in_progress' };
    workflowRuns.push(running);
    const statesAtRead = [];
    pull.github.onRequest = (route) => {
      if (/^GET .*\/comments$/.test(route)) statesAtRead.push(running.status);
      if (requests.filter((one) => /actions\/runs$/.test(one.route ?? one)).length > 2) running.status = 'completed';
    };
    await runCommand(bot.say('/skilldelta bench'));
    expect([statesAtRead[0], bot.comment]).toEqual(['completed', expect.stringContaining('regressed')]);
  },
);

test('a `bench` that a newer one overtakes leaves its status and its part, but never a pending status', async () => {
  const { pull, bot, runCommand } = await openWithModel();
  const bench = (runId) => runCommand(bot.say('/skilldelta bench'), { runId, inputs: { artifact: 'false' } });
  await bench(3);
  const [newer, status] = [bot.comment, bot.statuses.at(-1)];
  await bench(2);
  expect(bot.statuses.at(-1).state).toBe('failure');
  // This time the newer status comes while the older command is measuring.
  pull.github.onRequest = (route) => /^GET .*\/comments$/.test(route) && bot.statuses.push(status);
  await bench(1);
  expect([bot.comment, bot.statuses.at(-1)]).toEqual([newer, status]);
});

test('`bench` pays once, though its job may not write the cache', async () => {
  const { pull, bot, model, runCommand } = await openWithModel();
  const cache = serveCache(pull.github);
  serveDownloads(pull.github);
  const workflow = '.github/workflows/commands.yml';
  const env = { ACTIONS_CACHE_SERVICE_V2: 'true', GITHUB_WORKFLOW_REF: `acme/skills/${workflow}@refs/heads/main` };
  const bench = async (id) => {
    pull.github.workflowRuns.push({
      id,
      event: 'issue_comment',
      path: workflow,
      head_repository: pull.github.pull.base.repo,
    });
    const { warnings } = await runCommand(bot.say('/skilldelta bench'), { runId: id, env, inputs: { cache: 'true' } });
    expect([warnings, bot.statuses.at(-1).description]).toEqual([[], 'demo: regressed.']);
    return model.requests.splice(0).length;
  };
  expect(await bench(1)).toBeGreaterThan(0);
  expect([await bench(2), cache]).toEqual([0, []]);
});

test('the cards of `bench` show past evaluations', async () => {
  const { pull, bot, runCommand } = await openWithModel();
  const entry = newEntry(SCORES, scored(1, 77, { path: 'skills/demo' }));
  pull.origin.commit('skilldelta-history', { [entry.path]: entry.text });
  const { outputs } = await runCommand(bot.say('/skilldelta bench'));
  const card = readFileSync(path.join(path.dirname(outputs.report), 'cards/demo.md'), 'utf8');
  expect(card).toMatch(/## Past evaluations[^]*\| 77 \|/);
});

test('the waiver label lets a regression pass', async () => {
  const { pull, bot, runCommand } = await openWithModel();
  pull.label('skilldelta:waive');
  await runCommand(bot.say('/skilldelta bench'));
  expect(bot.statuses.at(-1)).toMatchObject({ state: 'success', description: 'demo: regressed (waived).' });
});

test("a stranger's command spends nothing", async () => {
  const { pull, bot, model, runCommand } = await openWithModel();
  const commands = [
    [`bench ${pull.head}`, CONTRIBUTOR],
    ['improve', TRIAGER],
    ['recheck', { id: 9, login: 'unknown' }],
  ];
  for (const [command, user] of commands) {
    expect((await runCommand(bot.say(`/skilldelta ${command}`, user))).exitCode).toBe(0);
    expect(bot.reply).toContain('needs write permission');
  }
  // Nor may a stranger get through on an outage, or by editing a maintainer's comment.
  pull.github.faults.push({ on: /permission$/, status: 401 });
  expect((await runCommand(bot.say('/skilldelta bench', CONTRIBUTOR))).exitCode).toBe(1);
  const edit = bot.say('/skilldelta bench');
  edit.payload.action = 'edited';
  await runCommand(edit);
  expect(pull.github.requests).toEqual([]);
  expect([model.requests, bot.statuses, bot.reruns]).toEqual([[], [], []]);
});

test('a push after a command is not what gets run', async () => {
  const { pull, bot, model, runCommand } = await openWithModel();
  const event = bot.say('/skilldelta bench');
  const commanded = pull.push(PUSHED_LATER).payload.pull_request.head.sha;
  await runCommand(event);
  expect(model.requests).toEqual([]);
  const [, advised] = /`(\/skilldelta bench \w+)`/.exec(bot.reply);

  // This push comes after the job has asked for the head, and before it fetches anything.
  const pushOnceAsked = () => {
    const answer = structuredClone(pull.github.pull);
    if (pull.head === commanded) pull.push(demoFiles(WORDS, { extra: 'Pushed last.' }));
    bot.publish();
    return answer;
  };
  pull.github.serve([/^GET .*\/pulls\/7$/, 'pull-requests: read', pushOnceAsked]);
  await runCommand(bot.say(advised));
  const sent = model.requests.map(({ text }) => text).join();
  expect([sent.includes('Pushed later.'), sent.includes('Pushed last.')]).toEqual([true, false]);
  expect(bot.statuses.at(-1)).toMatchObject({ sha: commanded, state: 'success' });
  expect(pull.github.comments.filter(({ body }) => body.startsWith('<!-- skilldelta -->'))).toEqual([]);
});

test('a benchmark that cannot be measured does not pass, and one that cannot be reported does not start', async () => {
  const { bot, model, runCommand } = await openWithModel(() => ({ status: 503 }));
  await bot.run(bot.say('/skilldelta bench'));
  expect(bot.reply).toMatch(/`api-key` is empty.*secret `OPENAI_API_KEY`/);
  await runCommand(bot.say('/skilldelta bench'), { inputs: { agent: 'codex' } });
  expect(bot.reply).toMatch(/never given a fork's code.*Nothing was run/);
  expect((await runCommand(bot.say('/skilldelta bench'), { token: 'comment' })).exitCode).toBe(1);
  expect(bot.reply).toContain('`statuses: write`');
  expect([model.requests, bot.statuses]).toEqual([[], []]);

  await runCommand(bot.say('/skilldelta bench'));
  expect(bot.statuses.map(({ state }) => state)).toEqual(['pending', 'error']);
  expect(bot.comment).not.toContain('%');
});

test('`improve` replies with a measured diff that applies, or says that it found nothing, and never pushes', async () => {
  const edits = { 'address-failed-checks': learn };
  const change = { files: skillFiles(WORDS.slice(0, 2)), base: skillFiles(WORDS.slice(0, 1)) };
  const { pull, bot, model, runCommand } = await openWithModel(world(edits), change);
  await runCommand(bot.say('/skilldelta improve dmeo'));
  expect(bot.reply).toContain('Did you mean `demo`?');
  expect(model.requests).toEqual([]);

  expect(await runCommand(bot.say('/skilldelta improve demo'))).toMatchObject({
    exitCode: 0,
    errors: [],
    warnings: [],
  });
  expect(bot.reply).toContain('50% → 100%');
  expect(bot.reply).toContain(pull.head.slice(0, 7));
  expect(pull.github.requests.length).toBeLessThanOrEqual(10);
  const refs = ['for-each-ref', 'refs/heads/main', 'refs/pull'];
  expect(git(path.join(bot.hub, 'acme/skills'), 'for-each-ref')).toBe(pull.origin.git(...refs));
  const [clone, patch] = [pull.origin.checkOut('topic'), path.join(bot.hub, 'proposal.diff')];
  writeFileSync(patch, /^(`{3,})diff\n([^]*?)^\1$/m.exec(bot.reply)[2]);
  git(clone, 'apply', '--index', patch);
  expect(git(clone, 'show', `:${SKILL}`)).toBe(teaching(WORDS).trimEnd());

  delete edits['address-failed-checks'];
  await runCommand(bot.say('/skilldelta improve'));
  expect(bot.reply).toMatch(/nothing better/i);
  expect(bot.reply).not.toContain('```diff');
});

test("`recheck` runs the check's own workflow again, and no other", async () => {
  const { pull, bot } = await open(BREAKING_CHANGE);
  const [check] = pull.github.workflowRuns;
  check.created_at = new Date().toISOString();
  pull.github.workflowRuns.push({ ...check, id: 2000, name: 'Deploy', path: '.github/workflows/deploy.yml' });
  await bot.run(bot.say('/skilldelta recheck'));
  expect(bot.reruns).toEqual([check.id]);
  expect(bot.reply).toContain(`/actions/runs/${check.id}) is running again`);

  check.created_at = '2020-01-01T00:00:00Z';
  pull.origin.commit('main', { '.skilldelta.yml': 'bot: { workflow: check.yml }\n' });
  await bot.run(bot.say('/skilldelta recheck'));
  expect(bot.reply).toContain('over 30 days old');

  pull.origin.commit('main', { '.skilldelta.yml': 'bot: { workflow: skills.yaml }\n' });
  await bot.run(bot.say('/skilldelta recheck'));
  expect(bot.reply).toMatch(/`skills.yaml` has no run/);
  expect(bot.reruns).toHaveLength(1);
});

test('anyone may ask for `explain` and `help`, at one request each', async () => {
  const { pull, bot } = await open(BREAKING_CHANGE, { fork: true });
  await bot.run(bot.say('/skilldelta explain phantom-tooling', CONTRIBUTOR));
  expect(bot.reply).toMatch(/### phantom-tooling[^]*<summary>Examples/);
  await bot.run(bot.say('/skilldelta bnech', CONTRIBUTOR));
  expect(bot.reply).toMatch(/Did you mean `bench`[^]*\/skilldelta recheck/);
  expect(pull.github.requests).toHaveLength(1);
});
