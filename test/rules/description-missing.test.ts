import { descriptionMissing } from '../../src/rules/header/description-missing.js';
import { withFixes } from '../support/fixes.js';
import { observe, skillMd } from '../support/skills.js';

const check = (text) => observe(descriptionMissing, { 'SKILL.md': text });

test.each([
  ['no such key', '---\nname: demo\n---\n', 'has no `description`'],
  ['no value', skillMd({ description: '' }), 'blank'],
  ['spaces in quotes', skillMd({ description: '"  "' }), 'blank'],
  ['an empty block', skillMd({ description: '>' }), 'blank'],
  ['a placeholder in brackets', skillMd({ description: '[TODO: say what it does]' }), 'a list'],
  ['a line that reads as a key', skillMd({ description: '\n  Use when: asked' }), 'a map'],
  ['a text that starts with a hash', skillMd({ description: '#1 mail sorter' }), 'comment'],
  ['its absence beside an error that can be fixed', '---\nname: demo\nhint: a: b\n---\n', 'has no'],
])('blocks %s', async (_, text, cause) => {
  expect(await check(text)).toMatchObject([
    { priority: 'P0', subject: 'description', message: expect.stringContaining(cause) },
  ]);
});

test.each(['Description', 'descripton', 'desciption'])('renames %s', async (typo) => {
  const text = skillMd().replace('description', typo);
  expect(withFixes(text, await check(text))).toBe(skillMd());
});

test.each([
  ['a description', skillMd()],
  ['an alias of a text', '---\nname: &text demo\ndescription: *text\n---\n'],
  ['no frontmatter, which another rule reports', '# Demo'],
  ['a description that cannot be read', skillMd({ description: 'Sorts\nall the mail' })],
])('passes %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test('only warns where every host that matters loads the skill', async () => {
  const files = { 'SKILL.md': skillMd({ description: '' }) };
  expect(await observe(descriptionMissing, files, { hosts: ['claude-code'] })).toMatchObject([{ priority: 'P1' }]);
  expect(await observe(descriptionMissing, files, { hosts: ['openclaw'] })).toMatchObject([{ priority: 'P0' }]);
});
