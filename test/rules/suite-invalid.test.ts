import { findings, review } from '../support/review.js';
import { skillMd } from '../support/skills.js';

const CASE = { id: 'rent', prompt: 'Add up the rent.', expectations: ['Gives a total'] };
const suite = (...changes) => JSON.stringify({ evals: changes.map((one) => ({ ...CASE, ...one })) }, null, 2);
const treeWith = (text, name = 'evals.json', others = {}) => ({
  'skills/demo/SKILL.md': skillMd(),
  [`skills/demo/evals/${name}`]: text,
  ...others,
});
const check = async (...args) =>
  (await review(null, treeWith(...args))).skills[0].findings.filter(({ rule }) => rule === 'suite-invalid');

test.each([
  ['a missing comma', '{\n"evals": []\n"name": "a"\n}', 'evals.json', 'syntax', 3],
  ['wrong YAML', 'evals:\n  - prompt: a: b\n', 'evals.yaml', 'syntax', 2],
  ['absent inputs', suite({ files: ['evals/a.csv', 'b.csv'] }), 'evals.json', 'inputs', 10],
  ['an absent input beside an unknown case', suite({ files: ['a.csv'] }, { prompt: null }), 'evals.json', 'inputs', 10],
  ['an open group', suite({ expectations: ['re:(total'] }), 'evals.json', 'case rent', 4],
  ['a backspace', suite({ expectations: ['re:\btotal'] }), 'evals.json', 'case rent', 4],
  ['an empty range', suite({ checks: [{ type: 'word_count', min: 9, max: 2 }] }), 'evals.json', 'case rent', 4],
  ['a contradiction', suite({ expectations: ['contains:sum', 'none:sum'] }), 'evals.json', 'case rent', 4],
])('reports %s', async (_, text, name, subject, line) => {
  expect(await check(text, name)).toMatchObject([{ priority: 'P1', file: `evals/${name}`, subject, line }]);
});

test.each([
  ['a sound suite', suite({})],
  ['another format', '{ "probes": { "rent": "Add it up." } }'],
  ['JSON Lines', '{"q": "a"}\n{"q": "b"}\n'],
  ['several YAML documents', 'q: a\n---\nq: b\n', 'evals.yaml'],
  ['an empty file', ''],
  ['unknown keys and types', suite({ weight: 2, expectations: [{ type: 'vibes' }] })],
  ["another language's pattern", suite({ expectations: ['re:(?x) total \\d++'] })],
  ['an input with its content', suite({ files: [{ path: 'a.csv', content: '1' }] })],
  ['an address or a glob', suite({ files: ['https://example.com/a.csv', 'data/*.csv'] })],
  ['an input that a setup makes', suite({ files: ['a.csv'], setup: 'touch a.csv' })],
  ['an input in a folder nearby', suite({ files: ['a.csv'] }), 'evals.json', { 'skills/demo/evals/in/a.csv': '1' }],
  ['an input at the root', suite({ files: ['data/a.csv'] }), 'evals.json', { 'data/a.csv': '1' }],
])('passes %s', async (_, ...args) => {
  expect(await check(...args)).toEqual([]);
});

test('a fault of the base is existing or fixed', async () => {
  const statuses = async (head) => findings(await review(treeWith('{'), treeWith(head)), 'suite-invalid');
  expect([await statuses('['), await statuses(suite({}))]).toEqual([
    ['existing P1 suite-invalid'],
    ['fixed P1 suite-invalid'],
  ]);
});
