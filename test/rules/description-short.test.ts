import { descriptionShort } from '../../src/rules/header/description-short.js';
import { withFixes } from '../support/fixes.js';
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

test('names a hash as the cause, and quotes the text', async () => {
  const description = 'Posts a digest to the #news channel. Use when the user asks for a digest.';
  const found = await check(description);
  expect(found).toMatchObject([{ message: expect.stringContaining('` #` starts a comment') }]);
  expect(withFixes(skillMd({ description }), found)).toBe(skillMd({ description: `"${description}"` }));
});

test('does not turn a real comment into text', async () => {
  expect((await check('Sorts mail. # TODO: say more'))[0].fix).toBeUndefined();
});

test.each([
  ['an unquoted colon', skillMd({ description: 'Mail: sorted' })],
  ['a blank first line', `\n${skillMd({ description: 'Sorts mail.' })}`],
  ['a repeated key', skillMd({ description: 'Sorts mail.', fields: 'name: demo' })],
  ['another field that is broken', skillMd({ description: 'Sorts mail.', fields: 'tags: [a' })],
  ['no closing fence', skillMd({ description: 'Sorts mail.' }).replace('\n---', '')],
])('sees a short description despite %s', async (_, text) => {
  expect(await observe(descriptionShort, { 'SKILL.md': text })).toHaveLength(1);
});

test('is a P2 where no agent chooses the skill', async () => {
  const text = skillMd({ description: 'Deploys the app', fields: 'disable-model-invocation: true' });
  expect(await observe(descriptionShort, { 'SKILL.md': text })).toMatchObject([{ priority: 'P2' }]);
});

test('says how to lower it', async () => {
  expect((await check('Sorts mail.'))[0].message).toContain('`rules: { description-short: P1 }`');
});
