import { UsageError } from '../../src/common/errors.js';
import { blankReviewSheet, defaultRubric, parseReviewSheet } from '../../src/score/index.js';
import { demoSkill } from '../support/skills.js';

const skill = await demoSkill();
const blank = blankReviewSheet(skill, defaultRubric());
const parse = (text) => parseReviewSheet('EVAL.md', text, defaultRubric());
const withRow = (row) => blank.replace('| `correctness` |  |  |', row);

test('a blank sheet has the hash, a row for each criterion and no scores', () => {
  expect(parse(blank)).toEqual({ contentHash: skill.contentHash, ratings: new Map() });
  expect(blank.match(/^\| `/gm)).toHaveLength(25);
});

test('adding the sheet to its skill neither expires it nor has its hash masked as a secret', async () => {
  const reviewed = await demoSkill({ 'EVAL.md': blank });
  expect(parse(reviewed.files.get('EVAL.md').text).contentHash).toBe(reviewed.contentHash);
});

test("leaves another tool's EVAL.md alone", () => {
  expect(parse('| Criterion | Score |\n| --- | --- |\n| speed | 9 |')).toBeNull();
});

test.each([
  ['| `correctness` | 3 | Tried it |', 3],
  ['|correctness|0|Tried it', 0],
  ['Correctness | **3** | Tried it', 3],
  ['| `correctness` | 3/4 | Tried it |', 3],
  ['| `correctness` | 3.0 | Tried it |', 3],
  ['｜ correctness ｜ ３ ｜ Tried it ｜', 3],
  ['| `correctness` | N/A | Tried it |', null],
])('reads %s, whatever the line ends', (row, score) => {
  const expected = [['correctness', { score, evidence: 'The reviewer wrote `Tried it`', file: 'EVAL.md', line: 13 }]];
  expect([...parse(withRow(row)).ratings]).toEqual(expected);
  expect([...parse(`\uFEFF${withRow(row).replaceAll('\n', '\r\n')}`).ratings]).toEqual(expected);
});

test('keeps pipes in a note, and skips other tables', () => {
  const text = `${withRow('| correctness | 2 | a \\| b | c |')}\n## Runs\n\n| Day | Result |\n| - | - |\n| 1 | 9 |`;
  expect([...parse(text).ratings.values()]).toMatchObject([{ evidence: 'The reviewer wrote `a | b | c`' }]);
});

test.each([
  [withRow('| correctness | 5 | |'), /EVAL.md:13.*from 0 to 4/],
  [withRow('| correctness | 3.5 | |'), /from 0 to 4/],
  [withRow('| correctness | 3/5 | |'), /from 0 to 4/],
  [withRow('| corectness | 3 | |'), /Did you mean `correctness`/],
  [withRow('| correctness | 3 | |\n| correctness | 2 | |'), /EVAL.md:14.*second time/],
  [blank.replace(skill.contentHash, 'abc'), /lost the hash/],
])('refuses case %#', (text, message) => {
  expect(() => parse(text)).toThrow(UsageError);
  expect(() => parse(text)).toThrow(message);
});
