import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { leaderboardSchema } from '../../src/report/leaderboard.js';
import { filesOf, serve, WORDS } from '../support/benchmark.js';
import { skilldelta } from '../support/cli.js';
import { git } from '../support/origin.js';
import { BASE_FILES, skillFiles } from '../support/pull-request.js';
import { BROKEN_SKILL } from '../support/release.js';
import { useTrunks } from '../support/trunk.js';

const start = useTrunks();
const HISTORY = { mode: 'history' };

const withSuite = (name, words) =>
  Object.fromEntries(Object.entries(filesOf(words, { name })).map(([file, text]) => [`skills/${name}/${file}`, text]));
const configOf = (benchmark) => ({
  '.skilldelta.yml': JSON.stringify({ benchmark: { sandbox: { kind: 'none' }, ...benchmark } }),
});
const modelInputs = (server, model = 'small') => ({ model, 'api-key': 'key', 'base-url': server.url });
const refusePushes = ({ origin }) =>
  writeFileSync(path.join(origin.bare, 'hooks/pre-receive'), '#!/bin/sh\nexit 1\n', { mode: 0o755 });

test('pushes are recorded, a drop opens an issue that closes itself, and cards and the site show the past', async () => {
  const trunk = await start(BASE_FILES);
  expect(await trunk.run(HISTORY)).toMatchObject({ exitCode: 0, warnings: [] });
  expect([trunk.origin.stored('scores').length, trunk.issues]).toEqual([2, []]);

  const broken = trunk.push(BROKEN_SKILL);
  expect(await trunk.run(HISTORY)).toMatchObject({ exitCode: 0, summary: expect.stringContaining('New P0') });
  expect(trunk.issues).toMatchObject([{ state: 'open', title: 'skilldelta: `skills/expenses` got worse' }]);
  expect(trunk.issues[0].body).toMatch(
    new RegExp(`phantom-tooling.*Static score \\d+ → \\d+.*/commit/${broken.commit}`),
  );

  // The fix comes with a move, and one of the other skill's entries is damaged.
  const [damaged] = trunk.origin.stored('scores').filter((file) => file.includes('invoices'));
  trunk.origin.editHistory({ [damaged]: '{"version":1,' });
  trunk.push({ 'skills/expenses': null, ...skillFiles('expenses', { folder: 'money/expenses' }) });
  const { exitCode, warnings, board, read } = await trunk.run({ mode: 'leaderboard' });
  expect([exitCode, warnings]).toEqual([
    0,
    [expect.stringContaining(`${damaged}\` was left out. It is not valid JSON.`)],
  ]);
  expect(trunk.issues).toMatchObject([{ state: 'closed', state_reason: 'completed' }]);
  const expenses = leaderboardSchema.parse(board).skills.find(({ name }) => name === 'expenses');
  expect(expenses.history.map(({ blockers }) => blockers)).toEqual([0, 1, 0]);
  expect(read('index.html')).toContain(damaged);

  trunk.push(skillFiles('expenses', { folder: 'money/expenses', extra: 'In euros.\n\n' }), 'topic');
  const check = await trunk.run();
  const card = readFileSync(path.join(path.dirname(check.outputs.report), 'cards/expenses.md'), 'utf8');
  expect(card).toMatch(
    new RegExp(`## Past evaluations\n\n.*\n.*\n.*\\(\\+\\d+\\).*\n.*${broken.commit.slice(0, 7)} .*\\(−\\d+\\)`),
  );

  const clone = trunk.origin.checkOut('main', { depth: 0 });
  const local = skilldelta(clone, ['leaderboard', '--out', trunk.origin.newFolder('site'), '--format', 'json']);
  expect(local.json().skills).toEqual(board.skills);
}, 120_000);

test('a drop that was accepted is not announced again when its skill moves', async () => {
  const trunk = await start(BASE_FILES);
  await trunk.run(HISTORY);
  trunk.push(BROKEN_SKILL);
  await trunk.run(HISTORY);
  trunk.issues[0].state = 'closed';
  trunk.push({ 'skills/expenses': null, 'money/expenses/SKILL.md': BROKEN_SKILL['skills/expenses/SKILL.md'] });
  const moved = await trunk.run(HISTORY);
  expect(moved.summary).toMatch(/money\/expenses.*New P0/);
  expect(moved.log).toContain('nothing has dropped since');
  expect(trunk.issues).toMatchObject([{ state: 'closed' }]);
}, 120_000);

test('ten jobs at once, each for a commit of its own, lose no history', async () => {
  const trunk = await start({ 'README.md': '# Skills\n' });
  const pushes = Array.from({ length: 10 }, (_, index) =>
    trunk.push(skillFiles('expenses', { extra: `Edit ${index}.\n\n` })),
  );
  const jobs = await Promise.all(pushes.map((push) => trunk.run(HISTORY, push)));
  expect(jobs).toMatchObject(pushes.map(() => ({ exitCode: 0, warnings: [] })));
  const clone = trunk.origin.checkOut('main', { depth: 0 });
  const { skills } = skilldelta(clone, ['leaderboard', '--out', 'site', '--format', 'json']).json();
  expect(skills[0].history.map(({ commit }) => commit)).toEqual(pushes.map(({ commit }) => commit));
}, 240_000);

test('a slow run of an older commit is recorded, and opens no alert', async () => {
  const trunk = await start(BASE_FILES);
  await trunk.run(HISTORY);
  const broken = trunk.push(BROKEN_SKILL);
  trunk.push(BASE_FILES);
  await trunk.run(HISTORY);
  await trunk.run(HISTORY, broken);
  expect([trunk.origin.stored('scores').length, trunk.issues]).toEqual([3, []]);
}, 120_000);

test('each schedule benchmarks what is stalest within the budget, and each model has a ranking of its own', async () => {
  const server = await serve();
  const skills = { ...withSuite('alpha', WORDS.slice(0, 2)), ...withSuite('beta', WORDS), ...skillFiles('plain') };
  const trunk = await start({ ...skills, ...configOf({ budget: { tokens: 1 } }) });
  const cutOff = await trunk.run(modelInputs(server), trunk.schedule());
  expect(cutOff).toMatchObject({
    exitCode: 0,
    board: { benchmarks: [{ results: [] }] },
    warnings: [expect.stringContaining('skills/alpha')],
  });
  expect(cutOff.summary).toContain('1 is left for the next run');

  trunk.push(configOf({}));
  const full = await trunk.run(modelInputs(server), trunk.schedule());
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
  expect(trunk.github.artifacts.at(-1)).toMatchObject({ name: 'skilldelta-benchmarks', finalized: true });

  trunk.push(withSuite('beta', WORDS.slice(0, 1)));
  const edited = await trunk.run(modelInputs(server), trunk.schedule());
  expect(edited.log).toContain('1 benchmark is due.');
  expect(edited.log).not.toContain('`alpha`');
  expect(trunk.issues[0].body).toContain('Gain on `small` +100 → +25');

  const second = await trunk.run(modelInputs(server, 'small, large'), trunk.schedule());
  expect(second.log).toContain('2 benchmarks are due.');
  expect(second.board.benchmarks.map(({ model, results }) => [model, results.length])).toEqual([
    ['large', 2],
    ['small', 2],
  ]);
}, 120_000);

test('an endpoint that refuses the key before any result is named on the site', async () => {
  const server = await serve(() => ({ status: 401 }));
  const trunk = await start({ ...withSuite('alpha', WORDS), ...configOf({}) });
  const { board, read } = await trunk.run(modelInputs(server), trunk.schedule());
  const ranking = `benchmark/${board.benchmarks[0].slug}.html`;
  for (const file of ['leaderboard.md', ranking, `skill/${board.skills[0].slug}.html`]) {
    expect(read(file)).toContain('401');
  }
  expect(read('index.html')).toContain(ranking);
}, 60_000);

test('a job that may not push still builds the site, and spends nothing', async () => {
  const server = await serve();
  const trunk = await start({ ...withSuite('alpha', WORDS), ...configOf({}) });
  refusePushes(trunk);
  const { exitCode, warnings, board } = await trunk.run(modelInputs(server), trunk.schedule());
  expect([exitCode, board.skills.length, server.requests]).toEqual([0, 1, []]);
  expect(warnings).toEqual([expect.stringContaining('contents: write')]);
}, 60_000);

test('another branch gets a site, but records and spends nothing', async () => {
  const server = await serve();
  const trunk = await start(configOf({}));
  const { commit, payload } = trunk.push(withSuite('alpha', WORDS), 'topic');
  const inputs = { ...modelInputs(server), mode: 'leaderboard' };
  const { board } = await trunk.run(inputs, { eventName: 'workflow_dispatch', payload, commit });
  expect([board.skills.length, server.requests, trunk.github.requests]).toEqual([1, [], []]);
  expect(git(trunk.origin.bare, 'branch', '--list', 'skilldelta-*')).toBe('');
}, 60_000);

test('an invalid config fails the job before anything is written', async () => {
  const trunk = await start({ ...BASE_FILES, '.skilldelta.yml': 'history:\n  brnach: data\n' });
  const { exitCode, errors } = await trunk.run({}, trunk.schedule());
  expect([exitCode, errors.join(), trunk.origin.stored()]).toEqual([1, expect.stringContaining('brnach'), []]);
}, 60_000);
