import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { appendEntries } from '../../src/history/append.js';
import { newEntry, parseEntry, slugOf } from '../../src/history/entry.js';
import { historySettingsSchema } from '../../src/history/settings.js';
import { fetchHistory, localHistory, readEntries } from '../../src/history/store.js';
import { SETTINGS, useBareOrigins } from '../support/data-branch.js';
import { git } from '../support/origin.js';

const newOrigin = useBareOrigins();
const COUNTS = { name: 'counts', version: 1, schema: z.object({ count: z.int() }) };
const entry = (count, subject = 'skills/pdf') =>
  newEntry(COUNTS, { subject, commit: null, data: { count }, now: new Date(Date.UTC(2030, 0, 1 + count)) });
const open = async (origin, options) => fetchHistory(await origin.open(options), SETTINGS);
const countsIn = ({ entries }) => entries.map(({ data }) => data.count);

test('writing leaves the checkout as it was, and a full clone full', async () => {
  const history = await open(newOrigin(), { depth: 0 });
  const { root } = history.repository;
  const head = git(root, 'rev-parse', 'HEAD');
  await appendEntries(await appendEntries(history, [entry(1)], 'Record'), [entry(2, 'skills/报告 "x"')], 'Record');

  expect(countsIn(await readEntries(await localHistory(history.repository, SETTINGS), COUNTS))).toEqual([1, 2]);
  expect(git(root, 'status', '--porcelain')).toBe('');
  expect(git(root, 'rev-parse', 'HEAD', '--is-shallow-repository')).toBe(`${head}\nfalse`);
  expect(git(root, 'for-each-ref', 'refs/skilldelta', 'refs/heads')).toBe('');
});

test('a damaged entry is reported, and harms neither the others nor the next write', async () => {
  const origin = newOrigin();
  const entries = [1, 2, 3, 4, 5, 6].map((count) => entry(count));
  await appendEntries(await open(origin), [...entries, entry(7, 'other')], 'Record');
  origin.editHistory({
    [entries[0].path]: entries[0].text.slice(0, 40),
    [entries[1].path]: entries[1].text.replace('"count":2', '"count":"two"'),
    [entries[2].path]: entries[2].text.replace('"version":1', '"version":2'),
    [entries[3].path]: ' '.repeat(2 ** 20 + 1),
    [entries[4].path]: `\uFEFF${entries[4].text.replace('\n', '\r\n')}`,
  });
  const history = await appendEntries(await open(origin), [entry(8)], 'Record');

  const reading = await readEntries(history, COUNTS, ['skills/pdf']);
  expect(countsIn(reading)).toEqual([5, 6, 8]);
  expect(reading.damaged).toEqual([
    { path: entries[0].path, reason: 'It is not valid JSON.' },
    { path: entries[1].path, reason: 'It has no usable `data.count`.' },
    { path: entries[2].path, reason: 'It is in format 2, which needs a newer skilldelta.' },
    { path: entries[3].path, reason: 'It is over 1 MiB.' },
  ]);
  expect(await readEntries(history, COUNTS, ['other'])).toMatchObject({ entries: [{ subject: 'other' }], damaged: [] });
});

test('an entry saved as UTF-16 reads as any other', () => {
  const { text } = entry(1);
  expect(parseEntry(COUNTS, Buffer.from(`\uFEFF${text}`, 'utf16le'))).toMatchObject({ data: { count: 1 } });
});

test('a branch that people work on is not written to', async () => {
  const history = await fetchHistory(await newOrigin().open(), { branch: 'main' });
  await expect(appendEntries(history, [entry(1)], 'Record')).rejects.toThrow('`main` is not a skilldelta history');
});

test("nor is a branch with a page of the marker's name", async () => {
  const origin = newOrigin({ 'skilldelta-history.md': '# How we use the history\n' });
  const history = await fetchHistory(await origin.open(), { branch: 'main' });
  await expect(appendEntries(history, [entry(1)], 'Record')).rejects.toThrow('`main` is not a skilldelta history');
});

test('a history may be edited by hand, and no entry takes the place of a file', async () => {
  const origin = newOrigin();
  await appendEntries(await open(origin), [entry(1)], 'Record');
  const blocked = `counts/${slugOf('skills/other')}`;
  origin.editHistory({ 'skilldelta-history.md': 'Do not delete.\n', [blocked]: 'Mine.' });
  const history = await appendEntries(await open(origin), [entry(2)], 'Record');
  await expect(appendEntries(history, [entry(3, 'skills/other')], 'Record')).rejects.toThrow(`\`${blocked}\` on the`);
  expect(origin.stored('counts')).toEqual([blocked, entry(1).path, entry(2).path]);
});

test('a refused push says why, and what to do', async () => {
  const origin = newOrigin();
  writeFileSync(path.join(origin.bare, 'hooks/pre-receive'), '#!/bin/sh\necho No entry\nexit 1\n', { mode: 0o755 });
  await expect(appendEntries(await open(origin), [entry(1)], 'Record')).rejects.toThrow(/No entry\. .*contents: write/);
});

test('a remote that does not answer is not taken for an empty history', async () => {
  const origin = newOrigin();
  const repository = await origin.open();
  git(repository.root, 'remote', 'set-url', 'origin', `${origin.url}-gone`);
  await expect(fetchHistory(repository, SETTINGS)).rejects.toThrow('could not be fetched');
});

test('subjects get names that are safe and distinct on every system', () => {
  const slugs = ['.', 'a/pdf', 'b/pdf', 'a/PDF', '报告', 'con', '../x', 'x'.repeat(300)].map(slugOf);
  expect(new Set(slugs).size).toBe(slugs.length);
  for (const slug of slugs) expect(slug).toMatch(/^[a-z0-9-]{8,49}$/);
});

test.each(['-x', 'a..b', 'a:b', 'a/', 'x.lock', 'HEAD', 'refs/heads/x', '*'])('%s is no branch name', (branch) => {
  expect(historySettingsSchema.safeParse({ branch }).success).toBe(false);
});
