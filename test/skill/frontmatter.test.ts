import fc from 'fast-check';
import { stringify } from 'yaml';
import { parseFrontmatter, readYaml } from '../../src/skill/frontmatter.js';
import { plainFields } from '../../src/skill/header/plain-fields.js';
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
      expect(read.problem?.line ?? 1).toBeLessThanOrEqual(text.split('\n').length);
      if (!read.problem?.fix) return;
      fixes++;
      expect(parseFrontmatter(withFixes(text, [read.problem]))).toEqual({ ...read, problem: null });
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

test.each(['{"a":1,"a":2}', '{"<<":{"a":1}}', '{"a":{"<<":1}}', `${'{"a":'.repeat(40)}1${'}'.repeat(40)}`])(
  'JSON is read as YAML reads it: %s',
  (json) => {
    expect(parseFrontmatter(`---\nmetadata: ${json}\n---\n`)).toMatchObject(readYaml(`\nmetadata: ${json}`));
  },
);

test('what is read without the YAML library is what the library reads', () => {
  const rare = (usual, other) => fc.oneof({ arbitrary: usual, weight: 6 }, other);
  const key = rare(
    fc.constantFrom('name', 'description', 'metadata', 'a-b', 'v_1', 'Name'),
    fc.constantFrom('null', 'True', 'y', 'constructor', '1', 'a b'),
  );
  const word = fc.constantFrom(
    'word',
    'two words',
    '字',
    'é',
    '1.2.3',
    '1.2',
    '2026-03-06',
    '1-2e3',
    '007',
    'no',
    'NULL',
    '~',
    '.inf',
    'a\u0085',
    'a\u00a0',
    '😀',
  );
  const text = fc.tuple(word, rare(fc.constant(''), noise), fc.constantFrom('', 'x')).map((parts) => parts.join(''));
  const value = fc.tuple(fc.constantFrom('', '', '"', "'"), text).map(([quote, inner]) => `${quote}${inner}${quote}`);
  const pair = fc.tuple(key, value).map((parts) => parts.join(': '));
  const indented = fc
    .tuple(rare(fc.constant('  '), fc.constantFrom(' ', '    ')), pair)
    .map((parts) => `\n${parts.join('')}`);
  const map = fc.tuple(key, fc.array(indented, { maxLength: 2 })).map(([name, lines]) => `${name}:${lines.join('')}`);
  const below = (opening, line) =>
    fc
      .tuple(key, opening, fc.array(fc.tuple(rare(fc.constant('\n  '), lineStart), line), { maxLength: 4 }))
      .map(([name, mark, lines]) => `${name}:${mark}${lines.flat().join('')}`);
  const lineStart = fc.constantFrom('\n', '\n ', '\n    ', '\n\n  ', '\n\n\n  ', '\n  \n  ');
  const block = below(fc.constantFrom(' |', ' >', ' |-', ' >-', ' >+', ' |2', ' > ', ' a'), rare(text, noise));
  const list = below(
    fc.constantFrom('', ' '),
    value.map((item) => `- ${item}`),
  );
  const json = fc
    .tuple(key, fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 2 }))), rare(fc.constant(''), noise))
    .map(([name, data, tail]) => `${name}: ${JSON.stringify(data)}${tail}`);
  const field = fc.oneof(pair, rare(fc.oneof(map, block, list, json), noise));
  let accepted = 0;
  const property = fc.property(fc.array(field, { minLength: 1, maxLength: 3 }), fc.nat(2), (lines, ends) => {
    const source = `\n${lines.join('\n')}${'\n'.repeat(ends)}`;
    const fields = plainFields(source);
    if (!fields) return;
    accepted++;
    expect(readYaml(source)).toEqual({ problem: null, fields, hasAllFields: true });
  });
  fc.assert(property, { ...RUNS, numRuns: 8000 });
  expect(accepted).toBeGreaterThan(500);
});
