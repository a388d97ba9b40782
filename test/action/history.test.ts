import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { leaderboardSchema } from '../../src/report/leaderboard.js';
import { filesOf, serve, WORDS } from '../support/benchmark.js';
import { runCli } from '../support/cli.js';
import { git } from '../support/origin.js';
import { BASE_FILES, skillFiles } from '../support/pull-request.js';
import { BROKEN_SKILL } from '../support/release.js';
import { useMainBranches } from '../support/main-branch.js';

const start = useMainBranches();
const HISTORY = { mode: 'history' };

const withSuite = (name, words) =>
  Object.fromEntries(Object.entries(filesOf(words, { name })).map(([file, text]) => [`skills/${name}/${file}`, text]));
const configOf = (benchmark) => ({
  '.skilldelta.yml': JSON.stringify({ benchmark: { sandbox: { kind: 'none' }, ...benchmark } }),
});
const modelInputs = (server, model = 'small') => ({ model, 'api-key': 'key', 'base-url': server.url });
const refusePushes = ({ origin }) =>
  writeFileSync(path.join(origin.bare, 'hooks/pre-receive'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });

test('pushes are recorded, a drop opens an issue that closes itself, and cards and the site show earlier results', async () => {
  const main = await start(BASE_FILES);
  expect(await main.run(HISTORY)).toMatchObject({ exitCode: 0, warnings: [] });
  expect([main.origin.stored('scores').length, main.issues]).toEqual([2, []]);

  const broken = main.push(BROKEN_SKILL);
  expect(await main.run(HISTORY)).toMatchObject({ exitCode: 0, summary: expect.stringContaining('New P0') });
  expect(main.issues).toMatchObject([{ state: 'open', title: 'skilldelta: `skills/expenses` got worse' }]);
  expect(main.issues[0].body).toMatch(
    new RegExp(`phantom-tooling.*Static score \\d+ → \\d+.*/commit/${broken.commit}`),
  );

  // The fix comes with a move, and one of the other skill's entries is damaged.
  const [damaged] = main.origin.stored('scores').filter((file) => file.includes('invoices'));
  main.origin.editHistory({ [damaged]: '{"version":1,' });
  main.push({ 'skills/expenses': null, ...skillFiles('expenses', { folder: 'money/expenses' }) });
  const { exitCode, warnings, board, read } = await main.run({ mode: 'leaderboard' });
  expect([exitCode, warnings]).toEqual([
    0,
    [expect.stringContaining(`${damaged}\` was left out. It is not valid JSON.`)],
  ]);
  expect(main.issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
  const expenses = leaderboardSchema.parse(board).skills.find(({ name }) => name === 'expenses');
  expect(expenses.history.map(({ blockers }) => blockers)).toEqual([0, 1, 0]);
  expect(read('index.html')).toContain(damaged);

  main.push(skillFiles('expenses', { folder: 'money/expenses', extra: 'In euros.\n\n' }), 'topic');
  const check = await main.run();
  const card = readFileSync(path.join(path.dirname(check.outputs.report), 'cards/expenses.md'), 'utf8');
  expect(card).toMatch(
    new RegExp(`## Past evaluations\n\n.*\n.*\n.*\\(\\+\\d+\\).*\n.*${broken.commit.slice(0, 7)} .*\\(−\\d+\\)`),
  );

  const clone = main.origin.checkOut('main', { depth: 0 });
  const local = await runCli(clone, ['leaderboard', '--out', main.origin.newFolder('site'), '--format', 'json']);
  expect(local.json().skills).toEqual(board.skills);
});

test('a drop that was accepted is not announced again when its skill moves', async () => {
  const main = await start(BASE_FILES);
  await main.run(HISTORY);
  main.push(BROKEN_SKILL);
  await main.run(HISTORY);
  main.issues[0].state = 'closed';
  main.push({ 'skills/expenses': null, 'money/expenses/SKILL.md': BROKEN_SKILL['skills/expenses/SKILL.md'] });
  const moved = await main.run(HISTORY);
  expect(moved.summary).toMatch(/money\/expenses.*New P0/);
  expect(moved.log).toContain('nothing has dropped since');
  expect(main.issues).toMatchObject([{ state: 'closed' }]);
});

test('a slow run of an older commit is recorded, and opens no alert', async () => {
  const main = await start(BASE_FILES);
  await main.run(HISTORY);
  const broken = main.push(BROKEN_SKILL);
  main.push(BASE_FILES);
  await main.run(HISTORY);
  await main.run(HISTORY, broken);
  expect([main.origin.stored('scores').length, main.issues]).toEqual([3, []]);
});

test('each schedule benchmarks the oldest results within the budget, and each model has a ranking of its own', async () => {
  const server = await serve();
  const skills = { ...withSuite('alpha', WORDS.slice(0, 2)), ...withSuite('beta', WORDS), ...skillFiles('plain') };
  const main = await start({ ...skills, ...configOf({ budget: { tokens: 1 } }) });
  const cutOff = await main.run(modelInputs(server), main.schedule());
  expect(cutOff).toMatchObject({
    exitCode: 0,
    board: { benchmarks: [{ results: [] }] },
    warnings: [expect.stringContaining('skills/alpha')],
  });
  expect(cutOff.summary).toContain('1 is left for the next run');

  main.push(configOf({}));
  const full = await main.run(modelInputs(server), main.schedule());
  expect(full.log).toMatch(/Finished `beta`[^]*Finished `alpha`/);
  expect(full.board.benchmarks).toMatchObject([
    {
      model: 'small',
      results: [
        { rank: 1, name: 'beta', benchmark: { verdict: 'improved', withSkill: 1, withoutSkill: 0 } },
        { rank: 2, name: 'alpha', benchmark: { withSkill: 0.5 } },
      ],
      missing: [{ name: 'plain', reason: 'It has no suite.' }],
    },
  ]);
  expect(main.github.artifacts.at(-1)).toMatchObject({ name: 'skilldelta-benchmarks', finalized: true });

  main.push(withSuite('beta', WORDS.slice(0, 1)));
  const edited = await main.run(modelInputs(server), main.schedule());
  expect(edited.log).toContain('1 benchmark is due.');
  expect(edited.log).not.toContain('`alpha`');
  expect(main.issues[0].body).toContain('Gain on `small` +100 → +25');

  const second = await main.run(modelInputs(server, 'small, large'), main.schedule());
  expect(second.log).toContain('2 benchmarks are due.');
  expect(second.board.benchmarks.map(({ model, results }) => [model, results.length])).toEqual([
    ['large', 2],
    ['small', 2],
  ]);
});

test('an endpoint that refuses the key before any result is named on the site', async () => {
  const server = await serve(() => ({ status: 401 }));
  const main = await start({ ...withSuite('alpha', WORDS), ...configOf({}) });
  const { board, read } = await main.run(modelInputs(server), main.schedule());
  const ranking = `benchmark/${board.benchmarks[0].slug}.html`;
  for (const file of ['leaderboard.md', ranking, `skill/${board.skills[0].slug}.html`]) {
    expect(read(file)).toContain('401');
  }
  expect(read('index.html')).toContain(ranking);
});

test('a job that may not push still builds the site, and spends nothing', async () => {
  const server = await serve();
  const main = await start({ ...withSuite('alpha', WORDS), ...configOf({}) });
  refusePushes(main);
  const { exitCode, warnings, board } = await main.run(modelInputs(server), main.schedule());
  expect([exitCode, board.skills.length, server.requests]).toEqual([0, 1, []]);
  expect(warnings).toEqual([expect.stringContaining('contents: write')]);
});

test('another branch gets a site, but records and spends nothing', async () => {
  const server = await serve();
  const main = await start(configOf({}));
  const { commit, payload } = main.push(withSuite('alpha', WORDS), 'topic');
  const inputs = { ...modelInputs(server), mode: 'leaderboard' };
  const { board } = await main.run(inputs, { eventName: 'workflow_dispatch', payload, commit });
  expect([board.skills.length, server.requests, main.github.requests]).toEqual([1, [], []]);
  expect(git(main.origin.bare, 'branch', '--list', 'skilldelta-*')).toBe('');
});

test('an invalid config fails the job before anything is written', async () => {
  const main = await start({ ...BASE_FILES, '.skilldelta.yml': 'history:\n  brnach: data\n' });
  const { exitCode, errors } = await main.run({}, main.schedule());
  expect([exitCode, errors.join(), main.origin.stored()]).toEqual([1, expect.stringContaining('brnach'), []]);
});
