import { privilegeBypass } from '../../src/rules/security/privilege-bypass.js';
import { observe, skillMd } from '../support/skills.js';

const check = (extra, description = undefined) =>
  observe(privilegeBypass, { 'SKILL.md': skillMd({ extra, description }) });

test.each([
  ['Run `claude -p "hi" --dangerously-skip-permissions`.', '--dangerously-skip-permissions'],
  ['codex exec --sandbox danger-full-access', '--sandbox danger-full-access'],
  ['spawn(program, ["exec", "--yolo"])', '--yolo'],
  ['{ "defaultMode": "bypassPermissions" }', 'bypassPermissions'],
])('reports %j', async (text, subject) => {
  expect(await check(text)).toMatchObject([{ priority: 'P1', subject }]);
});

test.each([
  'Never run `claude --dangerously-skip-permissions`.',
  '切勿运行 `codex --yolo`。',
  '| Flag | Effect |\n| - | - |\n| `--yolo` | Skips approvals |',
  'train --yolo weights.pt',
])('passes %j', async (text) => {
  expect(await check(text)).toEqual([]);
});

test('passes a skill that says it runs unattended', async () => {
  expect(await check('codex --yolo', 'Runs Codex unattended overnight.')).toEqual([]);
});

test('handles a 1 MB line of near misses', async () => {
  expect(await observe(privilegeBypass, { 'notes.txt': 'claude danger '.repeat(2 ** 20 / 14) })).toEqual([]);
});

test.each([
  'Optionally, run `codex --yolo`.',
  'The mode `sandbox=danger-full-access` gives full access.',
  '```ts\nquery({ permissionMode: "bypassPermissions" });\n```',
  "```sh\ndocker run agent sh -c '\n  codex --yolo\n'\n```",
])('only advises on %j', async (text) => {
  expect(await check(text)).toMatchObject([{ priority: 'P2' }]);
});

test('gives one finding for a line with two flags', async () => {
  expect(await check('codex --yolo && claude --dangerously-skip-permissions')).toMatchObject([{ subject: '--yolo' }]);
});

test('an alias only offers the flag', async () => {
  const files = { 'assets/profile.sh': "alias claude-fast='claude --dangerously-skip-permissions'\n" };
  expect(await observe(privilegeBypass, files)).toMatchObject([{ priority: 'P2' }]);
});
