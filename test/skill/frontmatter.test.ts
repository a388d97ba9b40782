import fc from 'fast-check';
import { stringify } from 'yaml';
import { describeFrontmatterProblem } from '../../src/rules/header/frontmatter-invalid.js';
import { parseFrontmatter } from '../../src/skill/header/frontmatter.js';
import { withFixes } from '../support/fixes.js';
import { skillMd } from '../support/skills.js';

const RUNS = { seed: 20261225, numRuns: 300 };
const PIECES = [...`:#"'[]{}*&!|>@\`%\\,-?“”：\t\n `, ': ', ' #', '\n  ', '\n- ', '\n---', '\nname: ', 'word', 'key: '];
const noise = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
const SAMPLE = skillMd({ fields: 'paths:\n  - src\nmetadata:\n  version: "1"' });

test.each([
  ['name: 007', '007'],
  ['name: "demo"  ', 'demo'],
  ['name: demo # a comment', 'demo'],
  ['name: >\n  demo', 'demo'],
  ['"name": demo', 'demo'],
  ['{ name: demo }', 'demo'],
  ['name: null', null],
])('reads the name in %j', (yaml, name) => {
  expect(parseFrontmatter(`---\n${yaml}\n---\n`)).toMatchObject({ problem: null, name });
});

test('reads back any description that a YAML writer wrote', () => {
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      const description = `a${before}b${after}c`;
      const text = `---\n${stringify({ name: 'demo', description })}---\nBody`;
      expect(parseFrontmatter(text)).toMatchObject({ problem: null, description, bodyLine: text.split('\n').length });
    }),
    RUNS,
  );
});

test('survives any damage, and a fix leaves the same fields in valid YAML', () => {
  let fixes = 0;
  fc.assert(
    fc.property(fc.nat(SAMPLE.indexOf('# ')), fc.nat(4), noise, (at, cut, inserted) => {
      const text = SAMPLE.slice(0, at) + inserted + SAMPLE.slice(at + cut);
      const read = parseFrontmatter(text);
      const problem = read.problem && describeFrontmatterProblem(read.problem, text.split('\n'));
      expect(problem?.line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
      if (!problem?.fix) return;
      fixes++;
      expect(parseFrontmatter(withFixes(text, [problem]))).toEqual({ ...read, problem: null });
    }),
    { ...RUNS, numRuns: 800 },
  );
  expect(fixes).toBeGreaterThan(20);
});

test.each([
  ['a 1 MB line', `---\ndescription: ${'a: '.repeat(350_000)}\n---\n`, 'limit'],
  ['1 MB of spaces', `${' '.repeat(1_000_000)}x`, 'absent'],
  ['1 MB of blank lines', `---${'\n'.repeat(1_000_000)}`, 'unclosed'],
  ['deep brackets', `---\na: ${'['.repeat(30_000)}\n---\n`, 'limit'],
  ['many broken fields', `---\n${'a: "b" c\n'.repeat(5000)}---\n`, 'syntax'],
  ['a long run of spaces in a broken value', `---\na: "b${' '.repeat(60_000)}c" d"\n---\n`, 'syntax'],
  ['an alias of itself', '---\na: &a [*a]\n---\n', 'limit'],
])('refuses %s', (_, text, kind) => {
  expect(parseFrontmatter(text).problem?.kind).toBe(kind);
});

test.each([
  ['{"a":1,"a":2}', 'repeated-key', undefined],
  ['{"<<":{"a":1}}', undefined, { '<<': { a: 1 } }],
  ['{"a":{"<<":1}}', undefined, { a: { '<<': 1 } }],
  [`${'{"a":'.repeat(40)}1${'}'.repeat(40)}`, 'limit', undefined],
])('JSON is read as YAML reads it: %s', (json, kind, value) => {
  const { problem, fields } = parseFrontmatter(`---\nmetadata: ${json}\n---\n`);
  expect([problem?.kind, fields.get('metadata')?.value]).toEqual([kind, value]);
});
