import { frontmatterField } from '../../src/rules/header/frontmatter-field.js';
import { withFixes } from '../support/fixes.js';
import { observe, skillMd, SOUND_DESCRIPTION } from '../support/skills.js';

const check = (parts, hosts = []) => observe(frontmatterField, { 'SKILL.md': skillMd(parts) }, { hosts });

test.each([
  ['disable_model_invocation: true', 'disable-model-invocation: true', 'P1'],
  ['allowedTools: Read', 'allowed-tools: Read', 'P1'],
  ['user-invokable: false', 'user-invocable: false', 'P1'],
  ['user_invocable: true', 'user-invocable: true', 'P2'],
  ['when-to-use: For bills', 'when_to_use: For bills', 'P1'],
  ['licence: MIT # as the rest', 'license: MIT # as the rest', 'P2'],
  ['argument-hint: [file]', 'argument-hint: "[file]"', 'P2'],
  ['when_to_use: For posts in #general', 'when_to_use: "For posts in #general"', 'P1'],
  ['version: 1.10', 'version: "1.10"', 'P2'],
])('fixes %s', async (fields, fixed, priority) => {
  const found = await check({ fields });
  expect(found).toMatchObject([{ priority, line: 4, subject: fields.split(':')[0] }]);
  expect(withFixes(skillMd({ fields }), found)).toBe(skillMd({ fields: fixed }));
  expect(await check({ fields: fixed })).toEqual([]);
});

test.each([
  ['user-invocable: maybe', 'P1', '`true` or `false`'],
  ['user-invocable: no', 'P2', '`true` or `false`'],
  ['user-invocable: "false"', 'P2', '`true` or `false`'],
  ['allowed-tools:\n  Read: true', 'P1', 'a map'],
  ['compatibility: [node, git]', 'P2', 'a list'],
  [`compatibility: ${'a'.repeat(501)}`, 'P2', '500'],
  ['metadata: by someone', 'P1', 'indented'],
  ['argument-hint:\n  - file', 'P2', 'a list'],
  ['argument-hint: [file] # optional', 'P2', 'a list'],
  ['user_invocable: maybe', 'P1', 'Rename'],
  ['author: someone\ntags: [a]', 'P2', '`author` and `tags`'],
  ['agents: [a]', 'P2', 'No known host'],
  ['description_zh: 整理邮件', 'P2', 'No known host'],
  ['versions: [1]\nversion: "1"', 'P2', 'No known host'],
])('reports %j, with no fix', async (fields, priority, text) => {
  const found = await check({ fields });
  expect(found).toMatchObject([{ priority, line: 4, message: expect.stringContaining(text) }]);
  expect(found[0].fix).toBeUndefined();
});

test.each([
  'allowed-tools: Read Bash(git:*)',
  'allowed-tools: [Read, Grep]',
  'model: inherit # as the caller',
  'hooks:\n  Stop: []',
  'homepage: https://example.com/#top',
  'version: 2',
  'license:',
  `metadata: '{openclaw: {always: true}}'`,
])('passes %j', async (fields) => {
  expect(await check({ fields })).toEqual([]);
});

test.each([
  [`${SOUND_DESCRIPTION} Posts to #general.`, 1],
  [`${SOUND_DESCRIPTION} Gives the # of bills.`, 1],
  [`${SOUND_DESCRIPTION} # keep this short`, 0],
  ['Posts to #general, which description-short reports.', 0],
])('the description %j has %i findings', async (description, count) => {
  expect(await check({ description })).toHaveLength(count);
});

test('renames only one of two typos for one field', async () => {
  const fields = 'allowed_tools: Read\nallowedTools: Grep';
  expect(withFixes(skillMd({ fields }), await check({ fields }))).toContain('allowed-tools: Read\nallowedTools: Grep');
});

test.each([
  [['claude-code'], []],
  [['codex'], [{ priority: 'P2' }]],
  [['claude-code', 'agentskills'], [{ priority: 'P1' }]],
])('for the hosts %j, a Claude Code field gives %j', async (hosts, expected) => {
  expect(await check({ fields: 'model: inherit' }, hosts)).toMatchObject(expected);
});

test.each([
  [{ fields: 'argument-hint: [file]' }, 'copilot', 'argument-hint', ['P2']],
  [{ fields: `compatibility: ${'a'.repeat(501)}` }, 'claude-ai', 'compatibility', ['P2']],
  [{ fields: 'author: someone' }, 'claude-ai', 'other fields', ['P2']],
  [{ description: `${SOUND_DESCRIPTION} Takes a <month>.` }, 'claude-ai', 'description tag', []],
  [{ fields: 'metadata:\n  teams: [a, b]' }, 'agentskills', 'metadata', []],
])('%j is a P1 only for %s', async (parts, host, subject, byDefault) => {
  expect(await check(parts, [host])).toMatchObject([{ priority: 'P1', subject }]);
  expect((await check(parts)).map(({ priority }) => priority)).toEqual(byDefault);
});

test('a comparison in the description is no tag', async () => {
  expect(await check({ description: `${SOUND_DESCRIPTION} For sums < 5 or > 9.` }, ['claude-ai'])).toEqual([]);
});

test('reports a skill that nobody can start', async () => {
  const fields = (byUser) => `disable-model-invocation: true\nuser-invocable: ${byUser}`;
  expect(await check({ fields: fields(false) })).toMatchObject([{ priority: 'P1', line: 5, subject: 'invocation' }]);
  expect(await check({ fields: fields(true) })).toEqual([]);
});

test('a field that one host refuses and another reads is not to be moved', async () => {
  const files = { 'SKILL.md': skillMd({ fields: 'disable-model-invocation: true' }) };
  const adviceFor = async (hosts) => (await observe(frontmatterField, files, { hosts }))[0].message;
  expect(await adviceFor(['claude-ai'])).toContain('under `metadata`');
  expect(await adviceFor(['claude-ai', 'claude-code'])).toContain('publish a copy without it');
});
