import { nameInvalid } from '../../src/rules/header/name-invalid.js';
import { loadSkill } from '../../src/skill/load.js';
import { memoryTree, observe, skillMd } from '../support/skills.js';

async function check(name, folder = name) {
  const tree = memoryTree({ [`${folder && `${folder}/`}SKILL.md`]: skillMd({ name }) });
  return nameInvalid.check(await loadSkill(tree, folder), { hosts: [], base: null });
}

test.each([
  ['Demo', 'demo', /capital letters.*Write `name: demo`\./],
  ['my demo', 'my demo', /a space.*here and for the folder/],
  ['my_demo', 'my_demo', /other than a to z/],
  ['demo-', 'demo-', /ends with a hyphen/],
  ['my--demo', 'my--demo', /two hyphens/],
  ['a'.repeat(65), '', /over 64/],
  ['other', 'demo', /differs from its folder.*or rename the folder/],
  ['demo', 'Demo_1', /Rename the folder to `demo`/],
])('reports %s in the folder %j', async (name, folder, message) => {
  expect(await check(name, folder)).toMatchObject([
    { line: 2, subject: 'name', message: expect.stringMatching(message) },
  ]);
});

test.each([
  ['pdf-2', 'pdf-2'],
  ['007', '007'],
  ['a'.repeat(64), 'a'.repeat(64)],
  ['any-name-at-the-root', ''],
  ['', 'demo'],
])('passes %j in the folder %j', async (name, folder) => {
  expect(await check(name, folder)).toEqual([]);
});

test.each([
  [['claude-code'], 'P2'],
  [['claude-code', 'copilot'], 'P1'],
])('for the hosts %j it is a %s', async (hosts, priority) => {
  expect(await observe(nameInvalid, { 'SKILL.md': skillMd({ name: 'other' }) }, { hosts })).toMatchObject([
    { priority },
  ]);
});
