import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { makeBadge } from 'badge-maker';
import MarkdownIt from 'markdown-it';
import { leaderboardSchema } from '../../src/report/leaderboard.js';
import { rankSkills } from '../../src/features/leaderboard/rank.js';
import { benchmarkBadge, isOwnBadge } from '../../src/output/leaderboard/badges.js';
import { historyTable } from '../../src/output/results/history.js';
import { toMarkdown } from '../../src/output/writers/markdown.js';
import { runCli } from '../support/cli.js';
import { benchmarked, NOW, scored } from '../support/past.js';
import { BASE_FILES, skillFiles } from '../support/pull-request.js';
import { scratch } from '../support/scratch.js';
import { skillMd } from '../support/skills.js';

const listed = (path, score, fields = {}) => ({
  path,
  name: path,
  contentHash: path,
  hasSuite: true,
  findings: [],
  scores: { static: { head: score }, rubric: { head: score && 80 } },
  ...fields,
});
const rank = (skills, past = {}) =>
  rankSkills({ report: {}, skills, past: { scores: [], benchmarks: [], ...past }, title: '', notices: [], now: NOW });
const placesIn = (rows) => rows.map(({ rank, path }) => `${rank} ${path}`);

test('equal scores share a rank, and a skill with no score has none', () => {
  const { skills } = rank([listed('a', null), listed('b', 0), listed('c', 90), listed('d', 90)]);
  expect(placesIn(skills)).toEqual(['1 c', '1 d', '3 b', 'null a']);
});

test('scores of an older method are listed, and never compared with newer ones', () => {
  const old = scored(40, 99, { path: 'a', method: 1 });
  const standingWith = (...scores) => rank([listed('a', 80)], { scores }).skills[0];
  expect(standingWith(old)).toMatchObject({ change: null, history: [{ static: 99 }] });
  const { change, history } = standingWith(old, scored(9, 85, { path: 'a' }), scored(1, 80, { path: 'a' }));
  expect(change).toBe(-5);
  const rows = toMarkdown([historyTable(history)])
    .split('\n')
    .slice(2);
  expect(rows.map((row) => [row.includes('older scoring'), /[−+-]\d+\)/.test(row)])).toEqual([
    [false, true],
    [false, false],
    [true, false],
  ]);
});

test('a model with no result is shown while it is in use', () => {
  const modelsIn = (...benchmarks) => rank([listed('a', 90)], { benchmarks }).benchmarks.map(({ model }) => model);
  const failed = (days) => benchmarked(days, 'a', null, { model: 'typo' });
  expect(modelsIn(failed(30))).toEqual(['typo']);
  expect(modelsIn(failed(2), benchmarked(1, 'a', 0.5))).toEqual(['small', 'typo']);
  expect(modelsIn(failed(8), benchmarked(1, 'a', 0.5))).toEqual(['small']);
});

test('only results of one model and judge, for the current content, are ranked together', () => {
  const skills = [
    ...['a', 'b', 'cut-off', 'edited', 'new'].map((path) => listed(path, 90)),
    listed('x', 99, { hasSuite: false }),
  ];
  const benchmarks = [
    benchmarked(9, 'before', 0.7),
    benchmarked(8, 'a', 0.6, { model: 'large' }),
    benchmarked(7, 'a', 0.5, { judge: 'strict' }),
    benchmarked(6, 'a', 0.4),
    benchmarked(5, 'a', 0.1),
    benchmarked(4, 'b', 0.3),
    benchmarked(3, 'cut-off', null),
  ];
  const rankings = rank(skills, {
    benchmarks,
    scores: [scored(9, 90, { path: 'edited', contentHash: 'before' })],
  }).benchmarks;
  expect(rankings.map(({ model, judge, results }) => [model, judge, ...placesIn(results)])).toEqual([
    ['small', 'judge', '1 b', '2 a'],
    ['small', 'strict', '1 a'],
    ['large', 'judge', '1 a'],
  ]);
  expect(new Set(rankings.map(({ slug }) => slug)).size).toBe(3);
  expect(rankings[0].missing.map(({ reason }) => reason)).toEqual([
    'The budget is used up.',
    'It has changed since its last result.',
    'It has not been benchmarked yet.',
    'It has no suite.',
  ]);
});

test('the JSON, the Markdown and the badges agree, and a second run removes only its own stale files', async () => {
  const at = scratch({
    ...BASE_FILES,
    ...skillFiles('broken', { extra: 'Run `python {baseDir}/scripts/gone.py` first.\n\n' }),
    'skills/odd/SKILL.md': skillMd({ name: '"a | <img src=x> `b` [c](d)"' }),
  });
  const read = (file) => readFileSync(at(`site/${file}`), 'utf8');
  const { exitCode, stdout } = await runCli(at(), ['leaderboard', '--out', 'site', '--format', 'markdown']);
  expect([exitCode, stdout]).toEqual([0, read('leaderboard.md')]);
  const { skills } = leaderboardSchema.parse(JSON.parse(read('leaderboard.json')));
  const html = new MarkdownIt({ html: true }).render(stdout);
  expect(html).not.toMatch(/<img|<a /);
  const rows = html.matchAll(/<tr>\n<td>(\d+)<\/td>\n.*\n<td>(\d+)<\/td>/g);
  expect(Array.from(rows, (row) => row.slice(1).map(Number))).toEqual(
    skills.map((skill) => [skill.rank, skill.static]),
  );
  const broken = skills.find(({ name }) => name === 'broken');
  expect(read(`badges/${broken.slug}.svg`)).toContain(`>${broken.static}/100, 1 P0<`);
  expect(read(`badges/${broken.slug}.benchmark.svg`)).toContain('>no result<');

  rmSync(at('skills/broken'), { recursive: true });
  writeFileSync(at('site/skill/notes.html'), 'Ours.');
  await runCli(at(), ['leaderboard', '--out', 'site']);
  const files = readdirSync(at('site'), { recursive: true }).join();
  expect([files.includes('broken'), files.includes('notes.html')]).toEqual([false, true]);
});

test('another site is never overwritten', async () => {
  const at = scratch({ ...BASE_FILES, 'docs/index.html': 'Ours.' });
  const { exitCode, stderr } = await runCli(at(), ['leaderboard', '--out', 'docs']);
  expect([exitCode, stderr, readdirSync(at('docs'))]).toEqual([
    2,
    expect.stringContaining('Name another folder'),
    ['index.html'],
  ]);
});

describe('a badge', () => {
  const badgeOf = (model) => benchmarkBadge({ model, verdict: 'improved', gain: { mean: 0.25 } });
  const widthOf = (model) => Number(/width="(\d+)"/.exec(badgeOf(model))[1]);

  test("shows a model's name as text", () => {
    const svg = badgeOf('"><script>&\u001B');
    expect(svg).toContain('<title>&quot;&gt;&lt;script&gt;&amp;\\u{1b}: +25 points</title>');
    expect(svg).not.toContain('<script');
  });

  test('gives each Chinese character its full width', () => {
    expect(widthOf('通义千问'.repeat(3)) - widthOf('通义千问')).toBeGreaterThanOrEqual(8 * 10.5);
  });

  test("is told from someone else's badge", () => {
    expect(isOwnBadge(badgeOf('small'))).toBe(true);
    expect(isOwnBadge(`${makeBadge({ label: 'build', message: 'passing' })}\n`)).toBe(false);
  });
});
