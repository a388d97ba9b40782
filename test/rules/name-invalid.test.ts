import { nameInvalid } from '../../src/rules/header/name-invalid.js';
import { loadSkill } from '../../src/skill/load.js';
import { memoryTree, observe, skillMd } from '../support/skills.js';

async function check(name, folder = name, hosts = []) {
  const tree = memoryTree({ [`${folder && `${folder}/`}SKILL.md`]: skillMd({ name }) });
  return nameInvalid.check(await loadSkill(tree, folder), { hosts, base: null });
}

test.each([
  ['Demo', 'demo', /capital letters.*Write `name: demo`\./],
  ['my demo', 'my demo', /a space.*here and for the folder/],
  ['my_demo', 'my_demo', /an underscore/],
  ['kit:demo', 'demo', /other than letters/],
  ['Ünite', 'Ünite', /capital letters/],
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
  ['支出-汇总', '支出-汇总'],
  ['caf\u00E9', 'cafe\u0301'],
  ['claude-notes', 'claude-notes'],
  ['a'.repeat(64), 'a'.repeat(64)],
  ['any-name-at-the-root', ''],
  ['', 'demo'],
])('passes %j in the folder %j', async (name, folder) => {
  expect(await check(name, folder)).toEqual([]);
});

test.each([
  ['other', 'demo', [], 'P1'],
  ['other', 'demo', ['claude-code', 'copilot'], 'P2'],
  ['acme-demo', 'demo', [], 'P2'],
  ['demo', 'skill', [], 'P2'],
  ['acme-demo', 'demo', ['agentskills'], 'P1'],
  ['My_Demo', 'My_Demo', ['copilot'], 'P2'],
  ['kit:demo', 'demo', ['copilot'], 'P1'],
  ['a'.repeat(65), '', ['codex'], 'P1'],
  ['anthropic-notes', 'anthropic-notes', ['claude-ai'], 'P1'],
  ['汇总', '汇总', ['claude-ai'], 'P1'],
])('%s in %j, for the hosts %j, is a %s', async (name, folder, hosts, priority) => {
  expect(await check(name, folder, hosts)).toMatchObject([{ priority }]);
});

test('does not advise a name that a named host refuses', async () => {
  const [{ message }] = await check('Notes', 'claude-notes', ['claude-ai']);
  expect(message).not.toContain('name: claude-notes');
});

test("a name that adds a topic to its folder's is only advice", async () => {
  expect(await observe(nameInvalid, { 'SKILL.md': skillMd({ name: 'demo-ledger-tools' }) })).toMatchObject([
    { priority: 'P2' },
  ]);
});
