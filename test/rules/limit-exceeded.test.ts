import { LIMITS } from '../../src/common/limits.js';
import { limitExceeded } from '../../src/rules/collection/limit-exceeded.js';
import { review, skillAt } from '../support/review.js';
import { observe, skillMd } from '../support/skills.js';

const tooLarge = Buffer.alloc(LIMITS.fileBytes + 1, 'a');
const numbered = (count, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`data/${n}.txt`, content]));
const withFields = (fields) => ({ 'SKILL.md': skillMd({ fields }) });

test.each([
  ['a large SKILL.md', { 'SKILL.md': tooLarge }, 'P0', '5 MiB'],
  ['a large data file', { 'data.csv': tooLarge }, 'P1', '5 MiB'],
  ['too many files', numbered(LIMITS.skillFiles, ''), 'P0', '10,000 files'],
  ['too many bytes in all', numbered(21, tooLarge.subarray(1)), 'P0', '100 MiB'],
  ['deep folders', { [`${'a/'.repeat(LIMITS.folderDepth + 1)}x.txt`]: '' }, 'P0', 'deeper'],
  ['large frontmatter', withFields(`notes: ${'a'.repeat(LIMITS.frontmatterBytes)}`), 'P0', '64 KiB'],
  ['deep frontmatter', withFields(`metadata: ${'['.repeat(40)}${']'.repeat(40)}`), 'P0', '32 levels'],
  ['an alias of itself', withFields('metadata: &a [*a]'), 'P0', 'aliases'],
])('refuses %s', async (_, files, priority, limit) => {
  expect(await observe(limitExceeded, files)).toMatchObject([{ priority, message: expect.stringContaining(limit) }]);
});

test('passes a large picture, which has no text to check', async () => {
  expect(await observe(limitExceeded, { 'assets/photo.png': tooLarge })).toEqual([]);
});

test('a refused skill has no score', async () => {
  const { skills, gate } = await review(null, skillAt('skills/a', {}, { 'SKILL.md': tooLarge }));
  expect([gate.passed, skills[0].scores.static.head, skills[0].scores.rubric.head]).toEqual([false, null, null]);
});
