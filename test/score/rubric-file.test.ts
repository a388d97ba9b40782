import { readFileSync } from 'node:fs';
import { UsageError } from '../../src/common/errors.js';
import { defaultRubric, parseRubric } from '../../src/score/index.js';

const parse = (text) => parseRubric('rubric.yml', text).criteria;
const LEVELS = '{ 0: a, 1: b, 2: c, 3: d, 4: e }';

test('the default has 25 criteria in 8 categories, and files alone score 16', () => {
  const { criteria } = defaultRubric();
  expect(criteria).toHaveLength(25);
  expect(new Set(criteria.map(({ category }) => category)).size).toBe(8);
  expect(criteria.filter(({ measure }) => measure !== null)).toHaveLength(16);
  expect(criteria.every(({ levels }) => new Set(levels).size === 5)).toBe(true);
});

test('an empty file is the default', () => {
  expect(parse('')).toEqual(defaultRubric().criteria);
});

test('a file adds, changes and removes criteria', () => {
  const criteria = parse(`
remove: [composability]
criteria:
  - { id: token-cost, title: Brevity }
  - { id: testability, measure: none }
  - { id: tone, levels: ${LEVELS} }`);
  const byId = Object.fromEntries(criteria.map((criterion) => [criterion.id, criterion]));
  expect(criteria).toHaveLength(25);
  expect(byId.composability).toBeUndefined();
  expect(byId['token-cost']).toMatchObject({ title: 'Brevity', measure: 'size' });
  expect(byId.testability.measure).toBeNull();
  expect(byId.tone).toMatchObject({ title: 'tone', category: 'Custom', levels: [...'abcde'] });
});

test('a file replaces the default', () => {
  expect(parse('extends: none\ncriteria:\n  - { id: legal, rules: [no-license] }')).toMatchObject([{ id: 'legal' }]);
});

test.each([
  ['critera: []', /rubric.yml:1.*Did you mean `criteria`/],
  ['criteria:\n  - id: a\n    measure: sizes', /rubric.yml:3.*Did you mean `size`/],
  ['criteria:\n  - id: a\n    rules: [no-licence]', /rubric.yml:3.*Did you mean `no-license`/],
  ['criteria:\n  - id: a\n    levels: { 0: a, 1: b, 2: c, 3: d }', /is missing `criteria\[0\].levels/],
  ['criteria:\n  - id: token-costs\n    title: Brevity', /rubric.yml:2.*needs `levels`.*`token-cost`/],
  ['criteria:\n  - id: feedback\n  - id: feedback', /rubric.yml:3.*twice/],
  ['remove:\n  - feedbak', /rubric.yml:2.*`feedback`/],
  ['extends: none', /no criteria/],
  ['criteria: [', /cannot be read as YAML/],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(UsageError);
  expect(() => parse(text)).toThrow(message);
});

test('the example in the docs is valid', () => {
  const [, example] = /```yaml\n([^`]*(?:`[^`]+)*)```/.exec(readFileSync('docs/scoring.md', 'utf8'));
  expect(
    parse(example)
      .map(({ id }) => id)
      .slice(-2),
  ).toEqual(['legal', 'house-style']);
});
