import { HOST_FACTS } from '../../src/rules/header/host-facts.js';
import { hostVerdicts } from '../../src/rules/header/hosts.js';
import { demoSkill, skillMd } from '../support/skills.js';

const SIGNS = { loads: '+', 'loads-with-caveats': '~', 'does-not-load': '-' };
const entry = (parts) => ({ 'SKILL.md': skillMd(parts) });

// The signs are for agentskills.io, Claude Code, Codex, OpenClaw, Copilot, claude.ai and Gemini CLI.
test.each([
  ['a valid skill', {}, '+++++++', null],
  ['a licence and flat metadata', entry({ fields: 'license: MIT\nmetadata:\n  version: "1"' }), '+++++++', null],
  ['a lower-case file name', { 'SKILL.md': null, 'skill.md': skillMd() }, '-------', '`skill.md`'],
  ['no frontmatter', { 'SKILL.md': '# Demo' }, '-~-----', 'no frontmatter'],
  ['an unquoted colon', entry({ description: 'Use when: asked' }), '-+++--+', 'not valid YAML'],
  ['an open quote', entry({ description: '"Use when asked' }), '-~-+--+', 'not valid YAML'],
  ['a colon in another value', entry({ fields: 'license: MIT: see the file' }), '-~+---+', 'not valid YAML'],
  ['a repeated key', entry({ fields: 'name: demo' }), '-~----~', 'not valid YAML'],
  ['no name', entry({ name: '' }), '-++++--', 'no name'],
  ['no description', entry({ description: '' }), '-~--~--', 'no description'],
  ['another name', entry({ name: 'other' }), '-++++++', 'differs from its folder'],
  ['a long name', entry({ name: 'a'.repeat(65) }), '-+-++-+', 'over 64'],
  ['a long description', entry({ description: 'a'.repeat(1025) }), '-+++--+', '1,024'],
  ['a description past the listing', entry({ description: 'a'.repeat(1537) }), '-~++--+', '1,536'],
  ['a tag in the description', entry({ description: 'Adds up <month>.' }), '+++++-+', 'a tag'],
  ['an unknown field', entry({ fields: 'author: someone' }), '-++++-+', 'refuses `author`'],
  ['a Claude Code field', entry({ fields: 'model: inherit' }), '-+~~~-~', 'does not document `model`'],
  ['a byte-order mark', { 'SKILL.md': `\uFEFF${skillMd()}` }, '~+~++~-', 'byte-order mark'],
  ['a link', { 'SKILL.md': { link: 'main.md' }, 'main.md': skillMd() }, '++~++++', 'linked'],
  ['a large file', entry({ extra: 'Add it.\n'.repeat(32_000) }), '+++-+++', '256,000 bytes'],
  ['a second SKILL.md', { 'assets/starter/SKILL.md': '# Starter' }, '++~++-+', 'a second'],
  ['a list as a hint', entry({ fields: 'argument-hint: [file]' }), '-+~~--~', 'wants text'],
  [
    'requirements',
    entry({ fields: 'metadata: { openclaw: { os: [linux], requires: { bins: [jq] } } }' }),
    '~++~+++',
    'only with `linux` and `jq`',
  ],
  ['frontmatter past a limit', entry({ description: 'a'.repeat(70_000) }), '~~~~~~~', 'not inspected'],
])('%s', async (_, files, signs, reason) => {
  const verdicts = hostVerdicts(await demoSkill(files));
  expect(verdicts.map(({ verdict }) => SIGNS[verdict]).join('')).toBe(signs);
  expect(verdicts.flatMap(({ reasons }) => reasons).join(' ')).toEqual(reason ? expect.stringContaining(reason) : '');
});

test.each(Object.entries(HOST_FACTS))(
  '%s says one thing of each host',
  (_, { refuses = [], caveat = [], loads = [] }) => {
    const hosts = [...refuses, ...caveat, ...loads].map(({ host }) => host);
    expect(hosts).toEqual([...new Set(hosts)]);
  },
);
