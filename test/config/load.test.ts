import { readFileSync } from 'node:fs';
import { defaultPolicy, loadPolicy } from '../../src/config/load.js';
import { memoryTree } from '../support/skills.js';

const load = async (content) => (await loadPolicy(memoryTree({ '.skilldelta.yml': content }), null)).config;

test.each([
  ['exlude: []', '`.skilldelta.yml:1` has the unknown key `exlude`. Did you mean `exclude`?'],
  [
    'gate:\n  report_only: true',
    '`.skilldelta.yml:2` has the unknown key `gate.report_only`. Did you mean `report-only`?',
  ],
  ['report-only: true', 'Did you mean `gate.report-only`?'],
  ['rules:\n  no-exampels: off', 'Did you mean `no-examples`?'],
  ['rules:\n  no-examples: p1', 'Did you mean `P1`?'],
  ['hosts: [claude]', 'The choices are `agentskills`, `claude-code`'],
  ['waivers:\n  - rule: no-examples\n    path: a', '`.skilldelta.yml:2` is missing `waivers[0].reason`.'],
  ['gate:\n  min-score: { static: 200 }', 'wrong value for `gate.min-score.static`'],
  ['paths: [a\nexclude: b', 'cannot be read as YAML'],
  ['paths: a\npaths: b', '`.skilldelta.yml:2` cannot be read as YAML: `paths` is set twice.'],
  ['rubric: ours.yml', 'names the rubric `ours.yml`, which is not in the repository'],
  [`paths: ${'['.repeat(50_000)}`, 'nests deeper than the limit'],
  [Buffer.from('paths: a', 'utf16le'), 'Save it as UTF-8.'],
])('refuses %#', async (content, message) => {
  await expect(load(content)).rejects.toThrow(message);
});

test('reads the UTF-16 that PowerShell saves', async () => {
  expect((await load(Buffer.from('\uFEFFpaths: [café]\r\n', 'utf16le'))).paths).toEqual(['café']);
});

test('refuses aliases that multiply', async () => {
  const levels = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`);
  await expect(load(['k0: &k0 [x]', ...levels].join('\n'))).rejects.toThrow('aliases expand past the limit');
});

test.each([
  ['a byte-order mark and CRLF', '\uFEFFexclude:\r\n  - old\r\n'],
  ['one item without brackets', 'exclude: old'],
  ['sections that are commented out', 'exclude: [old]\nrules:\n  # no-evals: off\ngate:\n'],
  ['JSON', '{"exclude": ["old"]}'],
])('reads %s as the clean file', async (_, content) => {
  expect(await load(content)).toEqual({ ...defaultPolicy().config, exclude: ['old'] });
});

test("init's config is valid with its examples switched on too", async () => {
  const template = readFileSync('templates/config.yml', 'utf8');
  expect((await load(template)).rules).toEqual({});
  const switchedOn = template.replace(/^( +)# (?=[ -]*[a-z-]+: )/gm, '$1');
  expect((await load(switchedOn)).waivers).toHaveLength(1);
});
