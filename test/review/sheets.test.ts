import { readSkillFiles } from '../../src/skill/read-files.js';
import { changes, review, skillAt } from '../support/review.js';
import { memoryTree } from '../support/skills.js';

const skill = skillAt('skills/a');
const { contentHash } = await readSkillFiles(memoryTree(skill), 'skills/a');
const scoring = (criterion, score) => ({
  'skills/a/EVAL.md': `<!-- skilldelta:review ${contentHash} -->\n\n| Criterion | Score | Note |\n| - | - | - |\n| ${criterion} | ${score} | Read. |\n`,
});
const outcome = ({ gate, notices }) => [gate.passed, ...notices.map(({ kind }) => kind)];

test('a criterion and its score can arrive together', async () => {
  const rubric = {
    '.skilldelta.yml': 'rubric: rubric.yml\n',
    'rubric.yml': 'criteria:\n  - { id: tone, category: Editorial, levels: { 4: a, 3: b, 2: c, 1: d, 0: e } }\n',
  };
  const report = await review(skill, { ...skill, ...rubric, ...scoring('tone', 3) });
  expect(outcome(report)).toEqual([true, 'policy-changed', 'policy-changed']);
});

test('a malformed sheet fails only the change that writes it', async () => {
  const broken = { ...skill, ...scoring('correctness', 5) };
  expect(outcome(await review(skill, broken))).toEqual([false, 'policy-invalid']);
  expect(outcome(await review(broken, { ...broken, 'skills/a/notes.txt': 'x' }))).toEqual([true, 'info']);
  expect(outcome(await review(null, broken))).toEqual([true, 'info']);
});

test('the change that expires the scores says so, and no later one', async () => {
  const reviewed = { ...skill, ...scoring('correctness', 3) };
  const edited = { ...reviewed, 'skills/a/notes.txt': 'x' };
  expect((await review(reviewed, edited)).notices).toMatchObject([{ message: expect.stringContaining('expire') }]);
  expect((await review(edited, { ...edited, 'skills/a/notes.txt': 'y' })).notices).toEqual([]);
});

test('scores that a broken rubric leaves to the default one say so', async () => {
  const { notices } = await review(null, { ...skill, '.skilldelta.yml': 'rubric: r.yml\n', 'r.yml': 'criteria: 3\n' });
  expect(notices.at(-1).message).toContain('by the default config and rubric');
});

describe('the content hash, by which sheets and history know a version', () => {
  const hashOf = async (files) => (await readSkillFiles(memoryTree(files), 'a')).contentHash;

  test('is the same in every release', async () => {
    const files = { 'a/SKILL.md': '---\nname: a\n---\nDo it.\n', 'a/b/c.bin': Buffer.from([0, 1]), 'a/EVAL.md': 'x' };
    expect(await hashOf(files)).toBe('1846a389bc2b0e48b608d899920081f10ed1358cb86fd270d0715f59d88afc3d');
  });

  test('tells large files of one size apart', async () => {
    const [one, other] = await Promise.all(
      [1, 2].map((byte) => hashOf({ 'a/big.bin': Buffer.alloc(6 * 2 ** 20, byte) })),
    );
    expect(one).not.toBe(other);
  });
});

test('committed packages touch their skill, and are named as not inspected', async () => {
  const report = await review(skill, { ...skill, 'skills/a/node_modules/x/run.js': 'run();\n' });
  expect([changes(report), report.skills[0].notInspected]).toMatchObject([
    ['skills/a changed'],
    [{ file: 'node_modules' }],
  ]);
});
