import { appendFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { UsageError } from '../../src/common/errors.js';
import { OWN_FILES_RECORD, requireWritable, writeOwnFiles } from '../../src/common/ownership.js';
import { contentsOf, scratch } from '../support/scratch.js';

const NOTHING = () => false;
const filesOf = (texts) => new Map(Object.entries(texts).map(([name, text]) => [name, () => text]));
const write = (at, texts, stale = [], recognise = NOTHING) =>
  writeOwnFiles(at('out'), filesOf(texts), recognise, stale);
const read = (at, name) => readFileSync(at(`out/${name}`), 'utf8');

test('it replaces its own files, whichever command wrote them and whatever line ends git gave them', async () => {
  const at = scratch({ 'out/notes.md': 'Mine.' });
  await write(at, { 'a.md': 'one\n', 'sub/b.md': 'one\n' });
  await write(at, { 'c.md': 'one\n' });
  for (const name of ['a.md', OWN_FILES_RECORD])
    writeFileSync(at(`out/${name}`), read(at, name).replaceAll('\n', '\r\n'));
  await write(at, { 'a.md': 'two', 'sub/b.md': 'two', 'c.md': 'two' });
  expect(['a.md', 'sub/b.md', 'c.md', 'notes.md'].map((name) => read(at, name))).toEqual([
    'two',
    'two',
    'two',
    'Mine.',
  ]);
  expect(read(at, OWN_FILES_RECORD).trimEnd().split('\n')).toHaveLength(4);
});

test.each([
  ['b.md', 'not written by skilldelta', (at) => writeFileSync(at('out/b.md'), 'Mine.')],
  ['b.md', 'not written by skilldelta', (at) => writeFileSync(at('out/b.md'), '')],
  ['a.md', 'changed since skilldelta wrote it', (at) => appendFileSync(at('out/a.md'), 'Mine.')],
  ['b.md', 'a symbolic link', (at) => symlinkSync('a.md', at('out/b.md'))],
  ['b.md', 'a symbolic link', (at) => symlinkSync('../absent', at('out/b.md'))],
  ['sub', 'a symbolic link', (at) => symlinkSync('../elsewhere', at('out/sub'))],
  ['sub', 'not a folder', (at) => writeFileSync(at('out/sub'), 'Mine.')],
  [
    OWN_FILES_RECORD,
    'not written by skilldelta',
    (at) => (rmSync(at('out/a.md')), writeFileSync(at(`out/${OWN_FILES_RECORD}`), 'Mine.')),
  ],
])('`%s` (%s) stops it before it writes or removes anything', async (name, reason, change) => {
  const at = scratch({ 'elsewhere/': '' });
  await write(at, { 'a.md': 'one', 'old.md': 'one' });
  change(at);
  const before = contentsOf(at());
  await expect(write(at, { 'a.md': 'two', 'b.md': 'two', 'sub/deep/c.md': 'two' }, ['old.md'])).rejects.toStrictEqual(
    new UsageError(
      `\`${at(`out/${name}`)}\` (${reason}) is in the way. Name another folder with \`--out\`, or move it away.`,
    ),
  );
  expect(contentsOf(at())).toEqual(before);
});

test('the folder that the user names may be a link', async () => {
  const at = scratch({ 'real/': '' });
  symlinkSync('real', at('out'));
  await write(at, { 'a.md': 'one' });
  expect(readdirSync(at('real')).sort()).toEqual([OWN_FILES_RECORD, 'a.md']);
});

test('a stale file is removed only if skilldelta wrote it, it is unchanged, and no link leads to it', async () => {
  const at = scratch({ 'out/mine.md': 'Mine.', 'out/unlisted.md': 'own', 'elsewhere/a.md': 'own' });
  await write(at, { 'old.md': 'one', 'edited.md': 'one' });
  writeFileSync(at('out/edited.md'), 'own');
  symlinkSync('../elsewhere', at('out/sub'));
  const stale = ['old.md', 'edited.md', 'mine.md', 'unlisted.md', 'sub/a.md', 'absent.md'];
  await write(at, {}, stale, (text) => text === 'own');
  expect(readdirSync(at('out')).sort()).toEqual([OWN_FILES_RECORD, 'edited.md', 'mine.md', 'sub']);
  expect(readdirSync(at('elsewhere'))).toEqual(['a.md']);
});

test('what a command wrote before it was interrupted does not count as edited', async () => {
  const at = scratch();
  const isOwn = (text) => text.startsWith('own');
  await write(at, { 'a.md': 'own 1' });
  await expect(write(at, { 'a.md': 'own 2', 'b.md': undefined }, [], isOwn)).rejects.toThrow();
  writeFileSync(at('out/a.md'), 'own 2');
  await write(at, { 'a.md': 'own 3' }, [], isOwn);
  expect(read(at, 'a.md')).toBe('own 3');
});

test('two commands that write at once refuse neither each other nor the next', async () => {
  const at = scratch();
  const run = (id) => write(at, { 'a.md': `own ${id}`, 'b.md': `own ${id}` }, [], (text) => text.startsWith('own'));
  for (let id = 0; id < 20; id += 2) await Promise.all([run(id), run(id + 1)]);
  await run(99);
  expect(read(at, 'a.md')).toBe('own 99');
});

test('a folder that cannot be made is found without making anything', async () => {
  const at = scratch({ file: 'Mine.' });
  await requireWritable(at('new/out'));
  await expect(requireWritable(at('file/out'))).rejects.toThrow(/cannot be written to .*file` .*not a folder/);
  expect(readdirSync(at())).toEqual(['file']);
});
