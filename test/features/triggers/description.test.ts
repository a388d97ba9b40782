import fc from 'fast-check';
import { configSchema } from '../../../src/config/schema.js';
import { improveDescription } from '../../../src/features/improve/description/index.js';
import { splitQueries } from '../../../src/features/improve/description/plan.js';
import { withDescription } from '../../../src/features/improve/revision.js';
import { parseFrontmatter } from '../../../src/skill/header/frontmatter.js';
import { loadSkill } from '../../../src/skill/load.js';
import { runtimeWith } from '../../support/benchmark.js';
import { memoryTree, skillMd } from '../../support/skills.js';
import { clientThat, collection, FRESH_SET, PDF_SET, routed, SHARP, skillWith, VAGUE } from '../../support/triggers.js';

const asQueries = (entries) => entries.map(({ query, should_trigger }) => ({ query, shouldTrigger: should_trigger }));
const SET = { file: 'set.json', queries: asQueries(PDF_SET) };

/** The rewriter offers `descriptions` in turn, and then repeats the last. */
async function improve(descriptions, { files = collection(VAGUE), fresh = FRESH_SET, decide = routed } = {}) {
  const briefs = [];
  const structured = async ({ messages }, schema) => {
    briefs.push(JSON.parse(messages[0].content));
    const description = descriptions[Math.min(briefs.length, descriptions.length) - 1];
    if (description?.kind) return description;
    return { kind: 'ok', value: schema.parse(briefs.at(-1).tried ? { description } : { queries: fresh }) };
  };
  const router = clientThat(decide);
  const result = await improveDescription({
    skill: await loadSkill(memoryTree(files), 'skills/pdf'),
    config: configSchema.parse({}),
    runtime: await runtimeWith({ model: (name) => ({ ...router.model(name), structured }) }),
    model: 'model',
    rewriter: 'model',
    addedFindings: async () => [],
  });
  return { ...result, briefs };
}

test('the split is 60/40 in each label, and follows the seed and not the order', () => {
  const heldOut = (queries, seed) => splitQueries({ ...SET, queries }, seed, []).heldOut;
  expect(heldOut(SET.queries, 1).map((one) => one.shouldTrigger)).toEqual([
    ...Array(4).fill(true),
    ...Array(4).fill(false),
  ]);
  expect(heldOut(SET.queries.toReversed(), 1)).toEqual(heldOut(SET.queries, 1));
  expect(heldOut(SET.queries, 2)).not.toEqual(heldOut(SET.queries, 1));
});

test('a query that the skill quotes is never held out', () => {
  const [quoted] = splitQueries(SET, 1, []).heldOut;
  const { train, heldOut } = splitQueries(SET, 1, [`Example: ${quoted.query.toUpperCase().replace(' ', '\n')}`]);
  expect([train.includes(quoted), heldOut.length]).toEqual([true, 8]);
});

test.each([
  ['too small to split: it needs at least 5', skillWith('pdf', VAGUE, PDF_SET.slice(6))],
  ['has one label only', skillWith('pdf', VAGUE, PDF_SET.slice(10))],
  ['It has no query set', skillWith('pdf', VAGUE)],
])('a skill is skipped, with nothing spent: %s', async (reason, files) => {
  const result = await improve([SHARP], { files, decide: () => expect('a request').toBe('none') });
  expect(result).toMatchObject({ status: 'skipped', reason: expect.stringContaining(reason), briefs: [] });
});

test('a description that is right already is left alone', async () => {
  const result = await improve([VAGUE], { files: collection(SHARP) });
  expect(result).toMatchObject({ status: 'nothing-better', briefs: [] });
});

test('flawed rewrites are rejected, and the rewriter is told why', async () => {
  const pasted = `Use for "${splitQueries(SET, 1, []).train[0].query}".`;
  const { status, attempts, briefs } = await improve([pasted, 'PDF '.repeat(300), VAGUE, SHARP]);
  const reasons = ['It pastes a training query', 'It is over 1,024 characters', 'It repeats an earlier'];
  expect(attempts.map((one) => one.thrownOut)).toEqual([
    null,
    ...reasons.map((one) => expect.stringContaining(one)),
    null,
  ]);
  expect(briefs[3].tried[1].thrown_out).toContain(reasons[0]);
  expect(status).toBe('improved');
});

test('there are at most five rewrites', async () => {
  const { attempts, status } = await improve(Array.from({ length: 9 }, (_, index) => `${VAGUE} Take ${index}.`));
  expect([attempts.length, status]).toEqual([6, 'nothing-better']);
});

test('a held-out winner that fresh queries do not confirm is not proposed', async () => {
  const fresh = FRESH_SET.map((one) => ({ ...one, query: one.query.replace('PDF', 'paperwork') }));
  const result = await improve([SHARP], { fresh });
  expect(result).toMatchObject({ status: 'nothing-better', proposal: null, confirmation: { rewrite: { recall: 0 } } });
});

test("a winner that takes a sibling's queries is not proposed", async () => {
  const result = await improve(['Use for a PDF or a spreadsheet.']);
  expect(result).toMatchObject({ proposal: null, reason: expect.stringContaining('takes queries from `sheets`') });
});

test.each([
  ['the rewriter fails', [{ kind: 'error', reason: 'It is down.' }], {}],
  ['the fresh queries are the old ones', [SHARP], { fresh: PDF_SET }],
])('there is no figure where %s', async (_, descriptions, options) => {
  const result = await improve(descriptions, options);
  expect(result).toMatchObject({ status: 'incomplete', attempts: [], confirmation: null, proposal: null });
});

test('only the description changes, however it was written', () => {
  const around = (description) => skillMd({ description, fields: '\n# Ours\nmetadata:\n  description: kept' });
  for (const written of ['Plain', '>-\n  Two\n\n  lines', '"Quoted: # yes"', '\n  below']) {
    expect(withDescription(around(written), 'Use when: asked')).toBe(around('"Use when: asked"'));
  }
  expect(withDescription('---\n{ name: a, description: b }\n---\n', 'c')).toBeNull();
  const lines = fc.string({ minLength: 1, maxLength: 200 }).map((text) => text.replace(/\s+/g, ' ').trim() || '---');
  const survives = (text) => parseFrontmatter(withDescription(skillMd(), text)).description === text;
  fc.assert(fc.property(lines, survives), { seed: 1, numRuns: 200 });
});
