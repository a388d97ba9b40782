import { notExecutable } from '../../src/rules/references/not-executable.js';
import { fenced, saying } from '../support/references.js';
import { observe } from '../support/skills.js';

const check = (text, executable = false) =>
  observe(notExecutable, {
    ...saying(text, ['scripts/tally.ps1']),
    'scripts/tally.sh': { content: '#!/bin/sh\n', executable },
  });

test.each([
  fenced('./scripts/tally.sh\n./scripts/tally.sh -v'),
  fenced('cat in.csv | "${CLAUDE_SKILL_DIR}/scripts/tally.sh"'),
  fenced('MONTH=3 scripts/tally.sh'),
  fenced('cd scripts && ./tally.sh'),
  'Run `scripts/tally.sh --month 3`.',
  'Run `./scripts/tally.sh`.',
  '- Add up: `scripts/tally.sh --month 3`.',
])('reports %s unless the script has the bit', async (text) => {
  expect(await check(text)).toMatchObject([{ priority: 'P1', file: 'SKILL.md', subject: 'scripts/tally.sh' }]);
  expect(await check(text, true)).toEqual([]);
});

test.each([
  ['an interpreter', fenced('bash scripts/tally.sh')],
  ['a sourced script', fenced('. scripts/tally.sh')],
  ['a script named in prose', 'Run `scripts/tally.sh` on the export.'],
  ['what a flag does', 'Refunds are left out by `scripts/tally.sh --net`, which is slower.'],
  ['a list of flags', '- `scripts/tally.sh --net`: leaves out refunds'],
  ['a short form of a command above', `${fenced('sh scripts/tally.sh')}\n\nUse \`scripts/tally.sh --net\` for less.`],
  ['a skill that sets the bit', fenced('chmod +x scripts/*.sh\n./scripts/tally.sh')],
  ['a Windows script', fenced('./scripts/tally.ps1 -Month 3', 'powershell')],
  ['a list of files', fenced('scripts/tally.sh    adds up', 'text')],
])('accepts %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});
