import fc from 'fast-check';
import { orderNotices } from '../../../src/report/notices.js';
import { mergeShards } from '../../../src/action/matrix/merge.js';
import { parseShard, shardText, stampOf } from '../../../src/action/matrix/artifacts.js';
import { runReview } from '../../../src/config/run-review.js';
import { skillAt } from '../../support/review.js';
import { memoryTree } from '../../support/skills.js';

const FILES = {
  ...skillAt('a'),
  ...skillAt('b', { description: 'Helps.' }),
  ...skillAt('c', { extra: 'Run `python scripts/gone.py` first.' }, { 'scripts/kept.py': 'print(1)\n' }),
  ...skillAt('d', {}, { 'EVAL.md': '| Criterion | Score |\n| --- | --- |\n| nonsense | 9 |\n' }),
  vendor: { submodule: true },
};
const FIRST = { number: 1, count: 2 };

async function reviewOf(isChosen, overrides = {}) {
  let due;
  const review = await runReview({
    repository: null,
    head: { tree: memoryTree(FILES), commit: 'abc' },
    base: null,
    paths: null,
    reportOnly: null,
    config: null,
    approved: null,
    choose: async (subjects) => (due = subjects).filter(isChosen),
    ...overrides,
  });
  return { ...review, due };
}

async function merge(shares, overrides) {
  const frame = await reviewOf(() => false, overrides);
  const reviews = await Promise.all(shares.map((share) => reviewOf(({ path }) => share.includes(path))));
  return mergeShards(frame, frame.due, { shards: reviews.map(({ report }) => report), problems: [] });
}

test('however the skills are split, the merged report equals that of a single job', async () => {
  const { report } = await reviewOf(() => true);
  expect([report.gate.passed, report.notices.length > 0]).toEqual([false, true]);
  const property = fc.asyncProperty(fc.shuffledSubarray([...'abcd']), async (share) => {
    const rest = [...'abcd'].filter((path) => !share.includes(path));
    expect(await merge([share, rest])).toEqual({ ...report, notices: orderNotices(report.notices) });
  });
  await fc.assert(property, { seed: 7, numRuns: 8 });
});

test.each([
  [['ab', 'd'], 'No shard has a result for `c`.'],
  [['abc', 'ad'], 'The shards have duplicate or unexpected results for `a`.'],
])('shards with %j fail even a report-only gate', async (shares, reason) => {
  const { gate, skills } = await merge(shares, { reportOnly: true });
  expect(gate).toMatchObject({ passed: false, complete: false, reasons: expect.arrayContaining([reason]) });
  expect(skills).toHaveLength(4);
});

test('a skill whose shard is missing has no scores', async () => {
  const { skills } = await merge(['abd']);
  expect(skills[2]).toMatchObject({ path: 'c', scores: { static: { head: null }, rubric: { head: null } } });
});

test('a shard’s result is taken only by the merge that it was made for', async () => {
  const review = await reviewOf(() => true);
  const stamp = stampOf(review, 'run');
  const text = shardText(FIRST, stamp, review.report);
  const problemFor = async (overrides) =>
    parseShard(text, FIRST, stampOf(await reviewOf(() => false, overrides), 'run')).problem;
  expect(await problemFor({ reportOnly: true })).toBeUndefined();
  expect(await problemFor({ paths: ['a'] })).toMatch(/another config/);
  expect(await problemFor({ config: { file: 'other.yml', text: 'rules: { no-evals: off }' } })).toMatch(
    /another config/,
  );
  for (const key of Object.keys(stamp))
    expect(parseShard(text, FIRST, { ...stamp, [key]: 'x' })).toHaveProperty('problem');
  expect(stampOf({ ...review, approved: memoryTree({}) }, 'run').approved).toMatch(/^c0ffee/);
  expect(parseShard(text, { number: 2, count: 2 }, stamp).problem).toMatch(/another shard/);
  for (const damaged of [text.slice(0, -9), text.replace('"format":1', '"format":2'), text.replace('"P0"', '0'), '']) {
    expect(parseShard(damaged, FIRST, stamp).problem).toMatch(/cannot be read/);
  }
});
