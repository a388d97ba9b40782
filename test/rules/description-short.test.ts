import { descriptionShort } from '../../src/rules/header/description-short.js';
import { observe, skillMd } from '../support/skills.js';

const check = (description) => observe(descriptionShort, { 'SKILL.md': skillMd({ description }) });

test.each([
  ['49 letters', 'a'.repeat(49)],
  ['24 Chinese characters', '字'.repeat(24)],
  ['a short text padded with spaces', `"Sorts mail.${' '.repeat(60)}"`],
])('blocks %s', async (_, description) => {
  expect(await check(description)).toMatchObject([{ priority: 'P0', line: 3, subject: 'description' }]);
});

test.each([
  ['50 letters', 'a'.repeat(50)],
  ['25 Chinese characters', '字'.repeat(25)],
  ['no description, which another rule reports', ''],
])('passes %s', async (_, description) => {
  expect(await check(description)).toEqual([]);
});
