import fc from 'fast-check';
import { listCases } from '../../../src/harness/suite/case-list.js';
import { loadSuite } from '../../../src/harness/suite/load.js';
import { pastedAnswers } from '../../../src/features/improve/body/answers.js';
import { splitCases } from '../../../src/features/improve/body/split.js';
import { appendOutcomes, knowledgeNotes, readKnowledge } from '../../../src/history/knowledge.js';
import { allStrategies, failedBefore, nextStrategy, rankStrategies } from '../../../src/features/improve/strategies.js';
import { improveSettingsSchema } from '../../../src/features/improve/settings.js';
import { PROBLEMS } from '../../../src/report/improvement.js';
import { RULES } from '../../../src/rules/index.js';
import { PROBLEM_OF_RULE } from '../../../src/features/improve/body/diagnose.js';
import { openFolder } from '../../../src/tree/folder-tree.js';
import { scratch } from '../../support/scratch.js';
import { memoryTree } from '../../support/skills.js';

async function casesOf(evals) {
  return (await loadSuite(memoryTree({ 'evals/evals.json': JSON.stringify({ evals }) }), '', [])).cases;
}

describe('the split', () => {
  const split = async (prompts, given = {}) => {
    const cases = await casesOf(prompts.map((prompt, id) => ({ id, prompt, expectations: [`word${id}`] })));
    const sides = splitCases(listCases(cases, null), { seed: 1, skillText: '', reviewed: new Set(), ...given });
    return [sides.training, sides.heldOut].map((side) => [...new Set(side.map((listed) => listed.case.prompt))].sort());
  };

  test('holds out at least half, keeps a task on one side, and ignores the order of the suite', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: 0, max: 9 })), fc.nat(), async (repeats, seed) => {
        const prompts = [0, 1, 2, ...repeats].map((task) => `Task ${task}`);
        const [training, heldOut] = await split(prompts, { seed });
        expect([...training, ...heldOut].sort()).toEqual([...new Set(prompts)].sort());
        expect(heldOut).toHaveLength(Math.ceil(new Set(prompts).size / 2));
        expect(await split(prompts.toReversed(), { seed })).toEqual([training, heldOut]);
      }),
      { seed: 1, numRuns: 20 },
    ));

  test('never holds out a case that the skill quotes', async () => {
    const prompts = ['a', 'b', 'c', 'd', 'e'].map((name) => `Please sum up the ledger called ${name}.`);
    const quoting = (count) => ({ skillText: prompts.slice(0, count).join('\n').toUpperCase() });
    expect(await split(prompts, quoting(3))).toEqual([prompts.slice(0, 3), prompts.slice(3)]);
    await expect(split(prompts, quoting(4))).rejects.toThrow('the skill itself quotes 4');
  });
});

describe('pasted answers', () => {
  const statement = 'The notes never present the dark theme as a part of this release';
  const suite = [
    {
      prompt: 'Notes after 2.3.1',
      expectations: ['contains:2.4.0', 'contains:Breaking changes', 'Security', 're:ticket-\\d+|INV-7731', statement],
    },
    {
      prompt: '整理报告',
      expected_output: '报告必须先列出复现步骤然后写明预期结果和实际结果',
      expectations: ['alpha', 'bravo', 'delta'],
    },
    { prompt: 'Notes after 1.8.0', expectations: ['contains:2.0.0', 'contains:Breaking changes'] },
  ];
  const pasted = async (rewrite, original = '') => {
    const cases = await casesOf(suite);
    return pastedAnswers({ original, rewrite, training: cases.slice(0, 2), heldOut: cases.slice(2) });
  };

  test.each([
    ['Answer with version **2.4.0**.', '2.4.0'],
    ['Cite INV-7731.', 'INV-7731'],
    ['Remember: never present the *dark* theme\nas a part of this release!', statement],
    ['注意：必须先列出复现步骤然后写明预期结果。', suite[1].expected_output],
    ['Say alpha, bravo and delta.', 'bravo'],
  ])('are found in %j', async (rewrite, answer) => expect(await pasted(rewrite)).toContain(answer));

  test.each([
    ['a convention of several tasks', 'Start with a Breaking changes heading.'],
    ['one ordinary word', 'Put advisories under Security.'],
    ['what only a held-out case wants', 'After 1.9.3 a break gives 2.0.0.'],
    ['a longer figure', 'For example 12.4.0.'],
    ['the general lesson', 'Leave out a change that was reverted before the release.'],
  ])('do not include %s', async (_, rewrite) => expect(await pasted(rewrite)).toEqual([]));

  test('do not include what the author wrote', async () => expect(await pasted('Use 2.4.0.', 'See 2.4.0')).toEqual([]));
});

describe('the knowledge base', () => {
  const settings = improveSettingsSchema.parse({});
  const strategies = allStrategies(settings);
  // As the first release wrote it. Every later one must read it.
  const LINE =
    '{"version":1,"date":"2026-01-05","skill":"pdf","body":"413fe23cde7c","model":"m","problems":["too-heavy"],' +
    '"strategy":"slim-down","outcome":"worse","delta":-0.25,"tokenRatio":0.4}';
  const stored = (fields) => ({ ...JSON.parse(LINE), ...fields });

  test('has a strategy for every problem, and diagnoses from rules that exist', () => {
    expect(new Set(strategies.flatMap(({ treats }) => treats))).toEqual(new Set(PROBLEMS));
    expect(RULES.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(PROBLEM_OF_RULE)));
  });

  test('is read past a byte-order mark, a merge conflict and a later version, and appending loses nothing', async () => {
    const text = `\uFEFF${LINE}\r\n<<<<<<< HEAD\r\n\r\n{"version":2}\r\n${LINE.replace('{', '{"added":1,')}`;
    const at = scratch({ [settings.knowledge]: text });
    await appendOutcomes(at(settings.knowledge), [stored({ strategy: 'add-quick-path', outcome: 'cheaper' })]);
    const { outcomes, warnings } = await readKnowledge(openFolder(at()), settings.knowledge);
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(['worse', 'worse', 'cheaper']);
    expect(warnings).toEqual([
      expect.stringMatching(/not an outcome.*line 2/),
      expect.stringMatching(/later release.*line 4/),
    ]);
    expect(await knowledgeNotes(openFolder(at()), settings.knowledge, 'pdf')).toEqual([
      'In earlier attempts to improve this skill, `add-quick-path` worked; `slim-down` did worse.',
    ]);
    expect(await knowledgeNotes(openFolder(at()), settings.knowledge, 'other')).toEqual([]);
  });

  test('in UTF-16 is refused, which only makes a note in a benchmark', async () => {
    const tree = memoryTree({ [settings.knowledge]: Buffer.from(LINE, 'utf16le') });
    await expect(readKnowledge(tree, settings.knowledge)).rejects.toThrow('Save it as UTF-8');
    expect(await knowledgeNotes(tree, settings.knowledge, 'pdf')).toEqual([
      expect.stringContaining('Save it as UTF-8'),
    ]);
  });

  test.each(['../k', 'a/../../k', '/k', 'C:\\k', '..\\k'])('cannot be put at %s', (knowledge) => {
    expect(improveSettingsSchema.safeParse({ knowledge }).success).toBe(false);
  });

  test('bars a strategy only on the text and the model where it was measured to fail', () => {
    const barred = (fields) => [...failedBefore([stored(fields)], stored({}))];
    expect(barred({})).toEqual(['slim-down']);
    expect([{ body: 'x' }, { model: 'x' }, { skill: 'x' }, { outcome: 'thrown-out' }].flatMap(barred)).toEqual([]);
  });

  test("prefers what worked elsewhere, and a skill's own record to that", () => {
    const first = (outcomes) => nextStrategy(rankStrategies(strategies, outcomes, 'pdf'), ['too-heavy'], []).id;
    const elsewhere = stored({ skill: 'other', strategy: 'add-quick-path', outcome: 'cheaper' });
    expect(first([])).toBe('slim-down');
    expect(first([elsewhere])).toBe('add-quick-path');
    expect(first([elsewhere, elsewhere, stored({ outcome: 'cheaper' })])).toBe('slim-down');
  });

  test("takes the user's strategies first", () => {
    const own = { id: 'slim-down', treats: ['too-heavy'], instructions: 'Halve it.' };
    const all = allStrategies(improveSettingsSchema.parse({ strategies: [own] }));
    expect([all[0], all.length]).toEqual([own, strategies.length]);
  });
});
