import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { asJson } from '../../../src/features/drafts/starter/draft.js';
import { openSuiteFiles, removeSuiteFiles } from '../../../src/features/drafts/suite-file.js';
import { draftedSuite, draftedSuiteSchema, storedPath } from '../../../src/features/drafts/suite-format.js';
import { toCase } from '../../../src/features/drafts/write/cases.js';
import { findSuiteFaults } from '../../../src/harness/suite/faults.js';
import { readPattern } from '../../../src/harness/suite/fields.js';
import { loadSuite } from '../../../src/harness/suite/load.js';
import { CASES, DEMO, DRAFTED_SUITE, draftedCase, draftedCheck } from '../../support/drafted-files.js';
import { jsonIn, mentions, outputWith } from '../../support/drafted-files.js';
import { contentsOf, scratch } from '../../support/scratch.js';
import { memoryTree, skillMd } from '../../support/skills.js';

function treeWith(cases, edit = (suite) => suite) {
  const { suite, inputs } = draftedSuite(DEMO, cases);
  const files = [...inputs, ['evals.json', asJson(edit(suite))]].map(([file, text]) => [
    `skills/demo/evals/${file}`,
    text,
  ]);
  return memoryTree({ 'skills/demo/SKILL.md': skillMd(), ...Object.fromEntries(files) });
}

const filesIn = (folder: string) => Object.entries(contentsOf(folder)).flatMap(([name, text]) => (text ? name : []));

describe('a written suite reads back as the same cases', () => {
  /** Texts that our reader, or another format's, would take for something else. */
  const TRICKY = ['DOCTYPE', 're:(', 'none:a,b', 'row_count: 3', ' ground_truth: x', '/workspace/input', '42', 'a|b.*'];
  const text = fc
    .oneof(fc.constantFrom(...TRICKY, '摘要 "quoted" \\ \n# line'), fc.string({ unit: 'grapheme', maxLength: 12 }))
    .map((one) => one.trim())
    .filter((one) => one !== '' && !one.includes('\uFFFD'));
  const some = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 3 });
  const glob = fc.constantFrom('a.md', 'docs/*.md', 'outputs/b.json', '/top.txt', '{a,b}.csv');
  const file = fc.option(glob);
  const need = fc.constantFrom('all', 'any', 'none');
  const pattern = fc
    .constantFrom('^Total \\d+$', '(?i)done', '(?is)a.b', '\\p{L}+', '\\Aone\\Z', '(?P<n>x)', 'a\\\\Z')
    .map((written) => readPattern(written, 'pattern', false));
  const kind = <Name extends string>(name: Name) => ({ kind: fc.constant(name) });
  const tests = fc.oneof(
    fc.record({ ...kind('keywords'), need, words: some(text), caseSensitive: fc.boolean(), file }),
    fc.record({ ...kind('regex'), need, patterns: some(pattern), file }),
    fc.record({ ...kind('sections'), titles: some(text), file }),
    fc.record({ ...kind('words'), min: fc.option(fc.nat(5)), max: fc.integer({ min: 5, max: 900 }), file }),
    fc.record({ ...kind('json'), schema: fc.option(fc.constant({ type: 'object' })), file }),
    fc.record({ ...kind('file-exists'), files: some(glob) }),
    fc.record({ ...kind('tools'), need: fc.constantFrom('all', 'none', 'in-order'), calls: some(text) }),
    fc.record({ ...kind('ceiling'), measure: fc.constantFrom('tokens', 'tool calls'), max: fc.nat() }),
    fc.record({ ...kind('statement'), statement: text }),
  );
  const path = fc.constantFrom(
    ...['a.csv', 'A.csv', 'a b', 'a_b/c', 'src/app.py', '.gitignore', 'SKILL.md', 'criteria.json', 'why?.txt'],
    ...['résumé 摘要.md', 'evals.json', `${'long'.repeat(30)}.txt`],
  );
  const drafted = fc.record({
    name: text,
    prompt: text,
    needsCommands: fc.boolean(),
    files: fc.uniqueArray(fc.record({ path, content: fc.string() }), { selector: (one) => one.path, maxLength: 4 }),
    checks: fc.uniqueArray(
      fc.tuple(text, tests).map(([sentence, one]) => draftedCheck(sentence, one)),
      { selector: ({ check }) => check.text, minLength: 1, maxLength: 4 },
    ),
  });
  const asked = ({ prompt, checks, needsCommands, inputs }) => ({
    ...{ prompt, checks, needsCommands },
    inputs: Object.fromEntries(inputs.map((one) => [one.path, String(one.content)])),
  });

  test('with each check once, and no warning', async () => {
    const property = fc.asyncProperty(some(drafted), async (cases) => {
      const suite = await loadSuite(treeWith(cases), DEMO.path, []);
      expect(suite).toMatchObject({ warnings: [], unusable: [], unsupported: [] });
      expect(suite.cases.map(asked)).toEqual(cases.map((one) => asked(toCase(one, ''))));

      const { suite: written, inputs } = draftedSuite(DEMO, cases);
      expect(draftedSuiteSchema.safeParse(written).success).toBe(true);
      expect([...inputs.keys()].map(storedPath)).toEqual([...inputs.keys()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test("it has skill-creator's fields, says that it was drafted, and keeps each quotation", async () => {
  const at = await outputWith();
  const { skill_name, description, evals } = jsonIn(at(DRAFTED_SUITE));
  expect([skill_name, description]).toEqual(['demo', expect.stringContaining('Drafted by a model')]);
  expect(evals).toMatchObject([
    { id: 1, prompt: 'Do the spring task.', expectations: ['The reply names amber.'] },
    { id: 2, expected_output: expect.stringContaining('amber'), files: [] },
  ]);
  expect(evals[0].files).toEqual([expect.stringMatching(/^evals\/files\/spring-\w+\/data\/spring\.csv$/)]);
  expect(contentsOf(at('drafted-suites/skills-demo'))[evals[0].files[0].slice('evals/'.length)]).toBe('a,b\r\n1,2\r\n');
  expect(evals[0].skilldelta.checks[0].instruction).toEqual({
    file: 'SKILL.md',
    line: 7,
    quote: 'Always say The reply names amber.',
  });
  expect(await findSuiteFaults(treeWith(CASES), DEMO.path, [])).toEqual([]);
});

test('the expectations decide: one that is deleted is gone, and one that is reworded goes to the judge', async () => {
  const checks = ['One.', 'Two.', 'Three.'].map((sentence) => draftedCheck(sentence, mentions('x')));
  const edit = (suite) => ({ ...suite, evals: [{ ...suite.evals[0], expectations: ['One.', 'Two, reworded.'] }] });
  const { cases, warnings } = await loadSuite(treeWith([draftedCase('a', { checks })], edit), DEMO.path, []);
  expect(cases[0].checks.map(({ text, test }) => `${text} ${test.kind}`)).toEqual([
    'One. keywords',
    'Two, reworded. statement',
  ]);
  expect(warnings).toEqual([]);
});

test('an input cannot be placed outside the workspace', async () => {
  const edit = (suite) => JSON.parse(JSON.stringify(suite).replace('"data/spring.csv"', '"/etc/spring.csv"'));
  const { unusable } = await loadSuite(treeWith(CASES, edit), DEMO.path, []);
  expect(unusable).toMatchObject([{ id: '1', reason: expect.stringContaining('outside the workspace') }]);
});

describe('a second run', () => {
  test('leaves nothing of the first suite', async () => {
    const at = await outputWith([draftedCase('winter')], DEMO, await outputWith());
    expect(filesIn(at()).sort()).toEqual(['drafted-suites/skills-demo/.skilldelta-files', DRAFTED_SUITE]);
    expect(jsonIn(at(DRAFTED_SUITE)).evals).toMatchObject([{ name: 'winter' }]);
  });

  test.each([openSuiteFiles, removeSuiteFiles])(
    'that writes none leaves none, and keeps other skills’',
    async (open) => {
      const at = await outputWith([draftedCase('winter')], { name: 'demo', path: 'other/demo' }, await outputWith());
      await open(at(), [DEMO]);
      expect(filesIn(at()).filter((name) => !name.includes('other-demo'))).toEqual([]);
      expect(existsSync(at('drafted-suites/other-demo/evals.json'))).toBe(true);
    },
  );

  test('stops before it touches a suite that a user has edited', async () => {
    const at = await outputWith();
    writeFileSync(at(DRAFTED_SUITE), '{"evals": "mine"}');
    const before = contentsOf(at());
    await expect(openSuiteFiles(at(), [DEMO])).rejects.toThrow('changed since skilldelta wrote it');
    expect(contentsOf(at())).toEqual(before);
    await removeSuiteFiles(at(), [DEMO]);
    expect(jsonIn(at(DRAFTED_SUITE))).toEqual({ evals: 'mine' });
  });
});

test("a user's file or link in the way is refused, and opening writes nothing", async () => {
  await expect(openSuiteFiles(scratch({ [DRAFTED_SUITE]: '[]' })(), [DEMO])).rejects.toThrow('not written by');
  const at = scratch();
  await openSuiteFiles(at(), [DEMO]);
  expect(contentsOf(at())).toEqual({});
  mkdirSync(at('drafted-suites'));
  symlinkSync(scratch()(), at('drafted-suites/skills-demo'));
  await expect(openSuiteFiles(at(), [DEMO])).rejects.toThrow('a symbolic link');
});
