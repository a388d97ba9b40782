import { loadQuerySet } from '../../../src/features/triggers/query-set.js';
import { memoryTree } from '../../support/skills.js';

const ENTRIES = [
  { query: 'Sign this café form', should_trigger: true },
  { query: '写一封信', should_trigger: false },
];
const QUERIES = ENTRIES.map(({ query, should_trigger }) => ({ query, shouldTrigger: should_trigger }));
const [YES, NO] = ENTRIES.map(({ query }) => query);
const CLEAN = JSON.stringify(ENTRIES, null, 2);

const load = (content, file = 'evals/trigger-evals.json', patterns = []) =>
  loadQuerySet(memoryTree({ [`pdf/${file}`]: content }), 'pdf', patterns);

test.each([
  'evals/trigger-eval.json',
  'evals/trigger_evals.json',
  'evals/trigger-queries.json',
  'evals/eval_queries.json',
  'evals/triggers.yaml',
  'trigger-evals.json',
])('a set is found at %s', async (file) => {
  expect(await load(CLEAN, file)).toEqual({ file: `pdf/${file}`, queries: QUERIES });
});

test('config can name another place', async () => {
  expect(await load(CLEAN, 'q/pdf.json')).toBeNull();
  expect((await load(CLEAN, 'q/pdf.json', ['{skill}/q/{name}.json'])).queries).toEqual(QUERIES);
});

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['a list under a key', JSON.stringify({ skill: 'pdf', queries: ENTRIES })],
  ['a list for each label', JSON.stringify({ should_trigger: [YES], should_not_trigger: [{ prompt: NO }] })],
  ['other spellings', JSON.stringify([{ prompt: YES, shouldTrigger: 'yes' }, ENTRIES[1]])],
  ['a repeat', JSON.stringify([...ENTRIES, { query: ` ${YES.toUpperCase()}`, should_trigger: true }])],
])('a set with %s is read', async (_, content) => {
  expect((await load(content)).queries).toEqual(QUERIES);
});

test.each([
  ['is not UTF-8 text', Buffer.from(CLEAN, 'utf16le')],
  ['cannot be read as JSON', CLEAN.slice(0, -5)],
  ['has no query', ''],
  ['has no query', '[]'],
  ['must be a list of queries, but is a mapping', '{"skill": "pdf"}'],
  ['`queries[0].should_trigger` is missing', '["Sign it"]'],
  ['must be true or false, but is `"maybe"`', '[{"query": "Sign it", "should_trigger": "maybe"}]'],
  ['`queries[0].query` is missing or empty', '[{"query": " ", "should_trigger": true}]'],
  ['has both labels', JSON.stringify([...ENTRIES, { query: YES, should_trigger: false }])],
  ['over the limit of 200 queries', JSON.stringify(Array(201).fill(ENTRIES[0]))],
  ['over the limit of 10,000 characters', JSON.stringify([{ query: 'a'.repeat(10_001), should_trigger: true }])],
])('a set is refused where it %s', async (reason, content) => {
  await expect(load(content)).rejects.toMatchObject({ name: 'UsageError', message: expect.stringContaining(reason) });
});
