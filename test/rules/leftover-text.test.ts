import { leftoverText } from '../../src/rules/writing/leftover-text.js';
import { observe } from '../support/skills.js';

const check = (text) => observe(leftoverText, { 'notes.md': text });

test.each([
  ['Report the sum.\n</content>\n', 2, '</content>'],
  ['Report the sum.</content>\n</invoke>', 1, '</content>'],
  ['- Report the sum.\n\n</parameter>\n</invoke>\n\n## Later\n\nAdded since.', 3, '</parameter>'],
  ['| a |\n| - |\n| b |\n</tool:invoke>', 4, '</tool:invoke>'],
  ['```sh\nls\n```\n</output>\n', 4, '</output>'],
  ['汇总金额。\n</content>', 2, '</content>'],
])('reports %j', async (text, line, subject) => {
  expect(await check(text)).toMatchObject([{ file: 'notes.md', line, subject }]);
});

test.each([
  '<content>\n\nThe sum.\n\n</content>',
  '<invoke name="sum">\n</invoke>',
  '```xml\n</content>\n```',
  'End with `</content>`',
  'The reply ends at </content> and no later.',
  '<!--\n</content>\n-->',
  '</output>\n\nMore text.',
  'Text.\n\n</details>',
])('passes %j', async (text) => {
  expect(await check(text)).toEqual([]);
});
