import { descriptionLong } from '../../src/rules/header/description-long.js';
import { observe, skillMd } from '../support/skills.js';

const check = (description, hosts = []) =>
  observe(descriptionLong, { 'SKILL.md': skillMd({ description }) }, { hosts });

test.each([
  [[], 'P1'],
  [['copilot'], 'P1'],
  [['claude-ai'], 'P1'],
  [['codex'], 'P2'],
  [['claude-code'], 'P2'],
])('for the hosts %j, 1,025 characters are a %s', async (hosts, priority) => {
  expect(await check('a'.repeat(1025), hosts)).toMatchObject([
    { priority, line: 3, message: expect.stringContaining('Cut at least 1,') },
  ]);
});

test.each(['a', '字', '💡'])('passes 1,024 of %s', async (character) => {
  expect(await check(character.repeat(1024))).toEqual([]);
});
