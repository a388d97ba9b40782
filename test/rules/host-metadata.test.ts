import { hostMetadata } from '../../src/rules/header/host-metadata.js';
import { observe, skillMd } from '../support/skills.js';

const codex = (text) => ({ 'agents/openai.yaml': text, 'assets/icon.svg': '<svg/>' });
const openClaw = (text) => ({ 'SKILL.md': skillMd({ fields: `metadata:\n  openclaw:\n    ${text}` }) });

test.each([
  [codex('interface:\n  icon_small: ./assets/gone.svg'), 'interface.icon_small', 2, 'does not have'],
  [codex('interface:\n  brand_color: blue'), 'interface.brand_color', 2, '`blue`'],
  [codex('interface:\n  brand_color: #3B82F6'), 'interface.brand_color', 2, 'comment'],
  [codex('interface:\n  displayName: Demo'), 'interface.displayName', 2, '`display_name`'],
  [codex('policy:\n  allow_implicit_invocation: maybe'), 'policy.allow_implicit_invocation', 2, '`true`'],
  [codex('dependencies:\n  tools: [a, b]'), 'dependencies.tools', 2, 'a map'],
  [codex('interface:\n  default_prompt: Do: this'), 'syntax', 2, 'YAML'],
  [codex('- a'), '', 1, 'The file has a list'],
  [openClaw('os: [macos, windows]'), 'metadata.openclaw.os', 6, '`darwin`'],
  [openClaw('requires: [jq]'), 'metadata.openclaw.requires', 6, 'a map'],
  [openClaw('requires:\n      bin: [jq]'), 'metadata.openclaw.requires.bin', 7, '`bins`'],
  [openClaw('requires:\n      env: [{ name: KEY }]'), 'metadata.openclaw.requires.env', 7, 'a plain name'],
  [openClaw('primary_env: KEY'), 'metadata.openclaw.primary_env', 6, '`primaryEnv`'],
  [
    { 'SKILL.md': skillMd({ fields: `metadata: '{clawdbot: {always: "yes"}}'` }) },
    'metadata.clawdbot.always',
    4,
    '`yes`',
  ],
])('reports case %#', async (files, subject, line, text) => {
  expect(await observe(hostMetadata, files)).toMatchObject([{ subject, line, message: expect.stringContaining(text) }]);
  expect(await observe(hostMetadata, files, { hosts: ['claude-code'] })).toEqual([]);
});

test.each([
  ['no metadata', {}],
  ['an empty file', codex('')],
  ['a valid file', codex('interface:\n  icon_small: ./assets/icon.svg\n  brand_color: "#3b82f6"\npolicy:')],
  ['a setting that may be new', codex('policy:\n  products: [cli]')],
  ['names in one text', openClaw('os: darwin, linux\n    emoji: x\n    requires: { bins: jq }')],
])('passes %s', async (_, files) => {
  expect(await observe(hostMetadata, files)).toEqual([]);
});

test.each([
  ['{ kind: cargo, package: tally }', 'install.kind', 'P1'],
  ['{ formula: tally }', 'install.kind', 'P1'],
  ['{ kind: download, archive: zip }', 'install', 'P1'],
  ['{ kind: go, package: tally }', 'install', 'P1'],
  ['{ kind: brew, formula: tally, bins: [tally] }, { kind: apt, bins: [tally] }', 'install.kind', 'P2'],
])('reports the install entries %s', async (entries, subject, priority) => {
  expect(await observe(hostMetadata, openClaw(`install: [${entries}]`))).toMatchObject([
    { subject: `metadata.openclaw.${subject}`, priority, message: expect.stringContaining('OpenClaw ignores') },
  ]);
});

test('passes each form of install entry that OpenClaw reads', async () => {
  const entries =
    '{ kind: brew, cask: a }, { type: Node, package: b }, { kind: download, url: "https://example.com/c" }';
  expect(await observe(hostMetadata, openClaw(`install: [${entries}]`))).toEqual([]);
});
