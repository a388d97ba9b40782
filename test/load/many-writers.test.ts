import { z } from 'zod';
import { appendEntries } from '../../src/history/append.js';
import { newEntry } from '../../src/history/entry.js';
import { fetchHistory, readEntries } from '../../src/history/store.js';
import { runCli } from '../support/cli.js';
import { SETTINGS, useBareOrigins } from '../support/data-branch.js';
import { useMainBranches } from '../support/main-branch.js';
import { git } from '../support/origin.js';
import { useBundle } from '../support/program.js';
import { skillFiles } from '../support/pull-request.js';

const start = useMainBranches();
const newOrigin = useBareOrigins();
const COUNTS = { name: 'counts', version: 1, schema: z.object({ count: z.int() }) };
const entry = (count) =>
  newEntry(COUNTS, {
    subject: 'skills/pdf',
    commit: null,
    data: { count },
    now: new Date(Date.UTC(2030, 0, 1 + count)),
  });
const open = async (origin) => fetchHistory(await origin.open(), SETTINGS);

test('ten writers at once lose nothing, though none of them finds a branch', async () => {
  const origin = newOrigin();
  const numbers = [...Array(10).keys()];
  const writers = await Promise.all(numbers.map(() => open(origin)));
  expect(writers.map(({ tip }) => tip)).toEqual(numbers.map(() => null));
  await Promise.all(writers.map((history, number) => appendEntries(history, [entry(number)], 'Record')));

  const { entries } = await readEntries(await open(origin), COUNTS);
  expect(entries.map(({ data }) => data.count)).toEqual(numbers);
  expect(git(origin.bare, 'rev-list', '--count', SETTINGS.branch)).toBe('10');
  expect(git(origin.bare, 'log', '--diff-filter=a', '--name-only', '--format=', SETTINGS.branch)).toBe('');
}, 60_000);

test('ten jobs at once, each for a commit of its own, lose no history', async () => {
  useBundle();
  const main = await start({ 'README.md': '# Skills\n' });
  const pushes = Array.from({ length: 10 }, (_, index) =>
    main.push(skillFiles('expenses', { extra: `Edit ${index}.\n\n` })),
  );
  const jobs = await Promise.all(pushes.map((push) => main.run({ mode: 'history' }, push)));
  expect(jobs).toMatchObject(pushes.map(() => ({ exitCode: 0, warnings: [] })));
  const clone = main.origin.checkOut('main', { depth: 0 });
  const { skills } = (await runCli(clone, ['leaderboard', '--out', 'site', '--format', 'json'])).json();
  expect(skills[0].history.map(({ commit }) => commit)).toEqual(pushes.map(({ commit }) => commit));
}, 240_000);
