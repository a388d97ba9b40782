import { appendFileSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { OWN_FILES_RECORD } from '../../src/common/ownership.js';
import { serve, teaching, WORDS } from '../support/benchmark.js';
import { KNOWLEDGE, learn, project, SKILL, skillFiles, world } from '../support/improvement.js';
import { git } from '../support/origin.js';
import { contentsOf } from '../support/scratch.js';

const FILES = skillFiles(WORDS.slice(0, 2));
const IMPROVED = 'skilldelta-out/improvements/demo';
const BENCH = 'bench --model m --rounds 2';
const LINK = Symbol('a link to a folder');

test.each([
  ['leaderboard --out docs', 'docs/site.css', 'Mine.'],
  ['leaderboard --out docs', 'docs/leaderboard.json', '{ "skills": [], "benchmarks": [] }'],
  ['leaderboard --out docs', 'docs/leaderboard.md', '# Skill leaderboard: ours\n'],
  ['leaderboard --out docs', 'docs/badges/all.svg', '<svg xmlns="http://www.w3.org/2000/svg">\n</svg>\n'],
  ['leaderboard --out docs', 'docs/skill', LINK],
  ['check --fix --out .', 'report.json', '{ "schemaVersion": 1, "tool": { "name": "other" } }'],
  ['check --judge --model m --out docs', 'docs/cards/demo.md', '# demo\n\nMade with skilldelta.\n'],
  ['gate --out docs', 'docs/cards', LINK],
  [BENCH, 'skilldelta-out/comment.md', 'Mine.'],
  [`${BENCH} --no-cache --out docs`, 'docs/benchmarks', LINK],
  [`${BENCH} --no-cache --model n --out docs`, 'docs/benchmarks/demo/n', 'Mine.'],
  ['improve --model m', `${IMPROVED}/improvement.json`, '{}'],
  ['improve --model m', `${IMPROVED}/SKILL-improved.md`, 'Mine.'],
  ['improve --model m', KNOWLEDGE, '{"question":"Mine?"}\n'],
  ['improve --model m', '.skilldelta', LINK],
  ['profile --model m --history docs', 'docs/profiles', LINK],
])('`%s` stops at `%s` before it writes or spends anything', async (command, file, content) => {
  // A header that `--fix` would rewrite.
  const fixable = command.includes('--fix') && { [SKILL]: `\uFEFF${FILES[SKILL]}` };
  const { at, run } = project({ ...FILES, ...fixable, 'elsewhere/': '' });
  mkdirSync(path.dirname(at(file)), { recursive: true });
  if (content === LINK) symlinkSync(at('elsewhere'), at(file));
  else writeFileSync(at(file), content);
  const [before, server] = [contentsOf(at()), await serve(world({}))];

  const { exitCode, stdout, stderr } = await run(server, ...command.split(' '));
  expect(stderr).toContain(`error: \`${file}\` (`);
  expect([exitCode, stdout, server.requests.length]).toEqual([2, '', 0]);
  expect(contentsOf(at())).toEqual(before);
});

test.each(['check --judge --out file', 'improve --out file/out', 'init triggers skills/plain'])(
  '`%s` spends nothing where its folder is a file',
  async (command) => {
    const plain = { 'skills/plain/SKILL.md': teaching(WORDS), 'skills/plain/evals': 'Mine.' };
    const { run } = project({ ...FILES, file: 'Mine.', ...(command.startsWith('init') && plain) });
    const server = await serve(world({}));
    const { exitCode, stderr } = await run(server, ...command.split(' '), '--model', 'm');
    expect([exitCode, stderr, server.requests.length]).toEqual([2, expect.stringContaining('not a folder'), 0]);
  },
);

test('a folder with no record is written again, and an edit after that is kept', async () => {
  const { at, run, read } = project({ ...FILES, 'skills/gone/SKILL.md': teaching(WORDS) });
  const writeBoth = async () => [
    (await run(null, 'check', '--report-only', '--out', 'docs')).exitCode,
    (await run(null, 'leaderboard', '--out', 'docs')).exitCode,
  ];
  await writeBoth();
  rmSync(at(`docs/${OWN_FILES_RECORD}`));
  rmSync(at('skills/gone'), { recursive: true });
  writeFileSync(at('docs/skill/notes-20300101.html'), read('docs/index.html'));
  expect(await writeBoth()).toEqual([0, 0]);
  expect(readdirSync(at('docs/skill')).sort()).toEqual([expect.stringMatching(/^demo-/), 'notes-20300101.html']);
  expect(readdirSync(at('docs/badges'))).toHaveLength(3);

  for (const file of ['docs/site.css', 'docs/cards/demo.md']) appendFileSync(at(file), 'Mine.');
  const before = contentsOf(at());
  expect(await writeBoth()).toEqual([2, 2]);
  expect(contentsOf(at())).toEqual(before);
});

test("git is made to ignore the runs, and none of the user's files", async () => {
  const server = await serve(world({}));
  const untracked = async (files) => {
    const { at, run } = project({ ...FILES, ...files });
    git(at(), 'init', '--quiet');
    await run(server, ...BENCH.split(' '));
    expect(existsSync(at('skilldelta-out/benchmarks/demo'))).toBe(true);
    return git(at(), 'ls-files', '--others', '--exclude-standard', 'skilldelta-out');
  };
  expect(await untracked({ 'skilldelta-out/history/.gitignore': '*\n' })).toBe('');
  const shown = await untracked({ 'skilldelta-out/notes.md': 'Mine.' });
  expect([shown.includes('notes.md'), shown.includes('benchmarks')]).toEqual([true, false]);
});

test('no later search loses a proposal that the author edited', async () => {
  const { at, improve, read } = project({ ...FILES, [`${IMPROVED}/SKILL-earlier.md`]: 'First edit.' });
  await improve(await serve(world({ 'address-failed-checks': learn })));
  writeFileSync(at(`${IMPROVED}/SKILL-improved.md`), 'Second edit.');
  rmSync(at(`skilldelta-out/${OWN_FILES_RECORD}`));
  expect((await improve(await serve(world({})), '--attempts', '1')).exitCode).toBe(0);
  expect([read(`${IMPROVED}/SKILL-earlier.md`), read(`${IMPROVED}/SKILL-earlier-2.md`)]).toEqual([
    'First edit.',
    'Second edit.',
  ]);
});
