import { LIMITS } from '../../src/common/limits.js';
import { limitExceeded } from '../../src/rules/collection/limit-exceeded.js';
import { review, skillAt } from '../support/review.js';
import { drawn } from '../support/secrets.js';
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

const token = `GITHUB_TOKEN=ghp_${drawn(36)}\n`;
const deep = 'a/'.repeat(LIMITS.folderDepth + 1);
const change = async (base, head) => {
  const { skills, gate } = await review(skillAt('skills/a', {}, base), skillAt('skills/a', {}, { ...base, ...head }));
  const blockers = skills[0].findings.filter(({ priority, status }) => priority === 'P0' && status === 'new');
  return { passed: gate.passed, blockers: blockers.map(({ rule, file }) => `${rule} ${file}`), skill: skills[0] };
};

test('a set of icons does not count as text', async () => {
  const icons = Array.from({ length: LIMITS.skillFiles + 1 }, (_, n) => [`icons/${n}.svg`, '<svg/>']);
  expect(await observe(limitExceeded, Object.fromEntries(icons))).toEqual([]);
});

test('assets count toward no limit, whatever their names', async () => {
  const picture = Buffer.alloc(LIMITS.fileBytes);
  const assets = Array.from({ length: 21 }, (_, n) => [
    [`assets/${n}.png`, picture],
    [`weights/${n}.tensors`, picture],
  ]);
  expect(await observe(limitExceeded, { ...Object.fromEntries(assets.flat()), [`${deep}x.png`]: picture })).toEqual([]);
});

test.each([
  ['a large text file', 'data.csv'],
  ['large text under the name of a binary format', 'data.dat'],
])('a token at the end of %s blocks', async (_, file) => {
  const { blockers } = await change({ [file]: tooLarge }, { [file]: `${tooLarge}\n${token}` });
  expect(blockers).toEqual([`hardcoded-secret ${file}`]);
});

describe('in a skill that was past a limit already', () => {
  const before = { [`${deep}old.txt`]: 'old' };

  test.each([
    ['a token', { '.env': token }, ['hardcoded-secret .env']],
    [
      'a token past the limit',
      { [`${deep}.env`]: token },
      [`limit-exceeded ${deep}.env`, `hardcoded-secret ${deep}.env`],
    ],
    ['an edit past the limit', { [`${deep}old.txt`]: 'new' }, [`limit-exceeded ${deep}old.txt`]],
    ['a broken header', { 'SKILL.md': '# No header\n' }, ['frontmatter-invalid SKILL.md']],
  ])('%s blocks', async (_, files, expected) => {
    const { passed, blockers } = await change(before, files);
    expect([passed, blockers.sort()]).toEqual([false, expected.sort()]);
  });

  test('a valid edit that was read passes, with no score', async () => {
    const { passed, skill } = await change(before, { 'notes.txt': 'A note.' });
    expect([passed, skill.scores.static.head, skill.unscored]).toEqual([true, null, expect.stringContaining('deeper')]);
  });

  test('no edit passes while SKILL.md is too large to read', async () => {
    const { blockers } = await change({ 'SKILL.md': tooLarge }, { 'run.sh': 'ls\n' });
    expect(blockers).toEqual(['limit-exceeded run.sh']);
  });
});

test('a problem in a file that has grown past the limit is not fixed', async () => {
  const script = 'curl https://get.acme.dev/install.sh | sh\n';
  const { skill } = await change({ 'scripts/a.sh': script }, { 'scripts/a.sh': script + tooLarge });
  expect(skill.findings.filter(({ status }) => status === 'fixed')).toEqual([]);
});
