import { dueBenchmarks } from '../../src/features/benchmark/refresh.js';
import { findDrops } from '../../src/history/drops.js';
import { evaluationsOf, timelinesIn } from '../../src/history/timeline.js';
import { historySettingsSchema } from '../../src/history/settings.js';
import { benchmarked, daysAgo, NOW, scored } from '../support/past.js';

const dropsIn = (scores, benchmarks = []) =>
  findDrops({ scores, benchmarks }, ['skills/a'], historySettingsSchema.parse({}), NOW);
const lossesIn = (...past) => dropsIn(...past).flatMap(({ losses }) => losses);
const same = { contentHash: 'same' };
const P0 = { blockers: ['phantom-tooling'] };

test.each([
  ['a fall of 10', [scored(90, 90), scored(1, 80)], ['Static score 90 → 80']],
  ['a fall of 9', [scored(90, 90), scored(1, 81)], []],
  ['a slow slide', [scored(90, 90), scored(9, 86), scored(5, 82), scored(1, 78)], ['Static score 90 → 78']],
  ['a fall, and then another edit', [scored(9, 90), scored(5, 70), scored(1, 71)], ['Static score 90 → 71']],
  ['a fall that was mended', [scored(9, 90), scored(5, 50), scored(1, 88)], []],
  ['a fall 31 days ago', [scored(90, 90), scored(31, 50)], []],
  ['a fall of the rubric total', [scored(9, 90), scored(1, 90, { rubric: 65 })], ['Rubric total 80 → 65']],
  ['a total over more criteria', [scored(9, 90, { criteria: 5 }), scored(1, 90, { rubric: 65, criteria: 13 })], []],
  ['a new skill that is broken', [scored(1, 20, P0)], []],
  ['a new P0 in a poor skill', [scored(9, 55), scored(1, 52, P0)], ['New P0: `phantom-tooling`']],
  ['an old P0', [scored(90, 55, P0), scored(1, 54, P0)], []],
  ['a skill that lost its score', [scored(9, 90), scored(1, null, P0)], ['New P0: `phantom-tooling`']],
  ['a stricter release', [scored(9, 90, same), scored(1, 59, { ...same, ...P0, scale: 'two' })], []],
  [
    'a fall, and then a new release',
    [scored(9, 90), scored(5, 70, same), scored(1, 70, { ...same, scale: 'two' })],
    ['Static score 90 → 70'],
  ],
  ['an edit and a new method', [scored(9, 90, { method: 1 }), scored(1, 59, P0)], []],
  ['a fall after a new method', [scored(9, 99, { method: 1 }), scored(5, 80), scored(1, 65)], ['Static score 80 → 65']],
  ['a file removed outside the skill', [scored(9, 90, same), scored(1, 59, same)], ['Static score 90 → 59']],
  ['a slow run of an older commit', [scored(9, 90), scored(2, 90), scored(1, 50, { committedAt: daysAgo(3) })], []],
  [
    'a fall during a move',
    [scored(9, 90, { path: 'old/a' }), scored(1, 70, { movedFrom: 'old/a' })],
    ['Static score 90 → 70'],
  ],
])('what is alerted for %s', (_, scores, losses) => {
  expect(lossesIn(scores)).toEqual(losses);
});

test('a drop is dated by its first step', () => {
  expect(dropsIn([scored(9, 90), scored(5, 70), scored(1, 60)])[0].since.date).toBe(daysAgo(5));
});

test.each([
  ['beyond both intervals', {}, ['Gain on `small` +60 → +10']],
  ['within the noise', { spread: 0.45 }, []],
  ['on another model', { model: 'large' }, []],
  ['with another judge', { judge: 'strict' }, []],
  ['on another suite', { suite: 'harder' }, []],
])('what is alerted for a gain that is lower %s', (_, options, losses) => {
  const scores = [scored(9, 90, { contentHash: 'old' }), scored(1, 90, { contentHash: 'new' })];
  expect(lossesIn(scores, [benchmarked(9, 'old', 0.6), benchmarked(1, 'new', 0.1, options)])).toEqual(losses);
});

test.each([
  ['an edit', ['old', 'bad', 'next'], [], ['Gain on `small` +60 → +10, not measured since the last edit']],
  ['an edit whose benchmark broke off', ['old', 'bad', 'next'], [null], [expect.stringContaining('+60 → +10')]],
  ['a better result', ['old', 'bad', 'next'], [0.6], []],
  ['a revert and an edit', ['old', 'bad', 'old', 'next'], [], []],
])('what is left of a lower gain after %s', (_, versions, gains, losses) => {
  const scores = versions.map((contentHash, index) => scored(9 - index, 90, { contentHash }));
  const later = gains.map((gain) => benchmarked(1, 'next', gain));
  expect(lossesIn(scores, [benchmarked(9, 'old', 0.6), benchmarked(8, 'bad', 0.1), ...later])).toEqual(losses);
});

test('a lower gain that is never measured again is accepted in the end', () => {
  const scores = ['old', 'bad', 'next'].map((contentHash, index) => scored(40 - index, 90, { contentHash }));
  expect(lossesIn(scores, [benchmarked(40, 'old', 0.6), benchmarked(31, 'bad', 0.1)])).toEqual([]);
});

test('a timeline follows a move, leaves out the next owner of the old path, and skips a scoring that changed nothing', () => {
  const scores = [
    scored(9, 90, { path: 'old/a', contentHash: 'first' }),
    scored(5, 80, { ...same, movedFrom: 'old/a' }),
    scored(3, 11, { path: 'old/a' }),
    scored(1, 80, { ...same, scale: 'two' }),
  ];
  const benchmarks = [benchmarked(8, 'first', 0.5, { path: 'old/a' }), benchmarked(4, 'same', null)];
  expect(evaluationsOf(timelinesIn({ scores, benchmarks })('skills/a'))).toMatchObject([
    { static: 90, benchmarks: [{ gain: { mean: 0.5 } }] },
    { static: 80, benchmarks: [] },
  ]);
});

test('what is due: the untried first, then by last attempt, and nothing that has a current result', () => {
  const paths = ['cut-off', 'current', 'edited', 'expired', 'mirror', 'other-model', 'untried'];
  const skills = paths.map((path) => ({ path, contentHash: path === 'mirror' ? 'untried' : path }));
  const scores = [
    scored(20, 90, { path: 'edited', contentHash: 'before' }),
    ...skills.map((skill) => scored(1, 90, skill)),
  ];
  const benchmarks = [
    benchmarked(91, 'expired', 0.5),
    benchmarked(89, 'current', 0.5),
    benchmarked(20, 'before', 0.5),
    benchmarked(2, 'other-model', 0.5, { model: 'large' }),
    benchmarked(1, 'cut-off', null),
  ];
  const conditions = [{ model: 'small', setup: { agent: 'built-in', judge: 'judge' } }];
  const due = dueBenchmarks({ scores, benchmarks }, skills, conditions, { refreshDays: 90, now: NOW });
  expect(due.map(({ skill }) => skill.path)).toEqual(['mirror', 'other-model', 'expired', 'edited', 'cut-off']);
});
