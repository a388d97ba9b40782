import * as babel from '@babel/parser';
import MarkdownIt from 'markdown-it';
import * as tokenx from 'tokenx';
import * as yaml from 'yaml';

const parsers = {
  script: vi.fn(babel.parse),
  tokens: vi.fn(tokenx.estimateTokenCount),
  yaml: vi.fn(yaml.parseDocument),
  markdown: vi.spyOn(Object.getPrototypeOf(new MarkdownIt().block), 'parse'),
};
vi.doMock('@babel/parser', () => ({ ...babel, parse: parsers.script }));
vi.doMock('tokenx', () => ({ ...tokenx, estimateTokenCount: parsers.tokens }));
vi.doMock('yaml', () => ({ ...yaml, parseDocument: parsers.yaml }));

const { loadVersions } = await import('../../src/review/review.js');
const { findings, review, skillAt } = await import('../support/review.js');
const { memoryTree } = await import('../support/skills.js');

const timesParsed = (parser, marker) => parsers[parser].mock.calls.filter(([text]) => text.includes(marker)).length;

/** One skill, generated for three hosts. */
function copies(extra) {
  const files = { 'references/guide.md': 'The GUIDE.\n', 'scripts/run.mjs': 'console.log("SCRIPT");\n' };
  const skills = ['a', 'b', 'c'].map((host) =>
    skillAt(`${host}/skills/demo`, { fields: 'license: FIELD', extra }, files),
  );
  return Object.assign({}, ...skills);
}

test('a file is parsed once, however many copies, sides and reviews hold it', async () => {
  const [base, head] = [copies('BEFORE'), copies('AFTER')];
  const report = await review(base, head);
  await review(null, head);
  const versions = await loadVersions(report.skills[0], { base: memoryTree(base), head: memoryTree(head) });

  expect(report.skills).toHaveLength(3);
  expect([versions.base.body.text, versions.head.body.text]).toEqual([
    expect.stringContaining('BEFORE'),
    expect.stringContaining('AFTER'),
  ]);
  expect(timesParsed('script', 'SCRIPT')).toBe(1);
  expect(['GUIDE', 'BEFORE', 'AFTER'].map((marker) => timesParsed('markdown', marker))).toEqual([1, 1, 1]);
  expect(['GUIDE', 'AFTER'].map((marker) => timesParsed('tokens', marker))).toEqual([1, 1]);
  // Once for each of the two versions of SKILL.md.
  expect(timesParsed('yaml', 'FIELD')).toBe(2);
});

test('files with the same content are still checked by their own path', async () => {
  const [broken, cast] = ['function (\n', 'console.log(<number>process.pid);\n'];
  const files = { 'assets/a.js': broken, 'scripts/a.js': broken, 'scripts/b.ts': cast, 'scripts/b.tsx': cast };
  const [skill] = (await review(null, skillAt('skills/demo', {}, files))).skills;
  const withErrors = skill.findings.filter(({ rule }) => rule === 'script-syntax').map(({ file }) => file);
  expect(withErrors).toEqual(['scripts/a.js', 'scripts/b.tsx']);
});

test('copies of one document are each checked against their own files', async () => {
  const md = { name: 'demo', extra: 'See [the guide](references/guide.md).' };
  const files = { ...skillAt('a/demo', md, { 'references/guide.md': 'Text.' }), ...skillAt('b/demo', md) };
  const { skills } = await review(null, files);
  expect(skills.map((skill) => findings({ skills: [skill] }, 'broken-reference').length)).toEqual([0, 1]);
});
