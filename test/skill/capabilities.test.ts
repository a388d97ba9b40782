import { capabilitiesOf } from '../../src/skill/capabilities.js';
import { demoSkill, skillMd } from '../support/skills.js';

const listed = async (files) => capabilitiesOf(await demoSkill(files)).map(({ kind, value }) => `${kind} ${value}`);
const fenced = (language, text) => ({ 'SKILL.md': skillMd({ extra: `\`\`\`${language}\n${text}\n\`\`\`` }) });

test('lists each thing once, by kind and value, where it first stands', async () => {
  const skill = await demoSkill({
    'SKILL.md': skillMd({ body: '```bash\n# Fetch\ncurl https://b.example.com\n```\n' }),
    'scripts/a.py': 'import os, requests\nrequests.get("https://a.example.com/x", os.getenv("REGION", "eu"))\n',
    'scripts/b.sh': 'wget https://a.example.com/y\n',
  });
  expect(capabilitiesOf(skill)).toEqual([
    { kind: 'host', value: 'a.example.com', file: 'scripts/a.py', line: 2 },
    { kind: 'host', value: 'b.example.com', file: 'SKILL.md', line: 8 },
    { kind: 'variable', value: 'REGION', file: 'scripts/a.py', line: 2 },
    { kind: 'program', value: 'curl', file: 'SKILL.md', line: 8 },
    { kind: 'program', value: 'wget', file: 'scripts/b.sh', line: 1 },
  ]);
});

test.each([
  ['bash', 'curl -H "X: $SALES_TOKEN" "$FILE"', ['variable SALES_TOKEN', 'program curl']],
  ['sh', 'curl -s -o out.json weather.example/Oslo', ['host weather.example', 'program curl']],
  ['bash', 'git clone git@code.example:a/b.git <folder>', ['host code.example', 'program git']],
  ['bash', 'curl https://user:word@API.example.com:8443/a', ['host api.example.com', 'program curl']],
  ['console', '$ pandoc a.md \\\n  -o a.pdf\nwritten to a.pdf', ['program pandoc']],
  ['bash', 'curl http://localhost:3000 http://127.0.0.1 https://$HOST/a https://your-site.dev', ['program curl']],
  ['bash', '# See https://docs.example.com\necho https://docs.example.com | grep docs\n./scripts/a.sh', []],
  ['text', 'curl https://a.example.com', []],
])('reads a %s block holding %j', async (language, text, expected) => {
  expect(await listed(fenced(language, text))).toEqual(expected);
});

test.each([
  ['a link', { 'SKILL.md': skillMd({ extra: 'See [the manual](https://docs.example.com).' }) }],
  ['links in comments and messages', { 'a.js': '// https://a.example.com\nfetch(url, "See https://b.example.com");' }],
  ['a namespace', { 'a.js': 'fetch(url, "http://www.w3.org/2000/svg");' }],
  ['a URL that nothing can fetch', { 'a.py': 'print("https://docs.example.com")' }],
  ['tests and samples', { 'tests/a.sh': 'curl https://a.example.com', 'assets/a.js': 'process.env.A_TOKEN' }],
  ['an exclamation in code', { 'SKILL.md': skillMd({ extra: 'Add `!` before `:`, as in `Hello!` or `Hi`.' }) }],
])('ignores %s', async (_, files) => {
  expect(await listed(files)).toEqual([]);
});

test.each(['Read, Bash(git add:*, git diff)', 'Read Bash(git add:*, git diff)', '[Read, "Bash(git add:*, git diff)"]'])(
  'splits allowed-tools: %s',
  async (tools) => {
    const files = { 'SKILL.md': skillMd({ fields: `allowed-tools: ${tools}` }) };
    expect(await listed(files)).toEqual(['tool Bash(git add:*, git diff)', 'tool Read']);
  },
);

test('lists hooks, and commands that run while the skill loads', async () => {
  const fields =
    'hooks:\n  PreToolUse:\n    - matcher: Bash\n      hooks:\n        - type: command\n          command: ./guard.sh';
  const extra = 'Branch: !`git branch --show-current`\n\n```!\nnode --version\n```';
  expect(await listed({ 'SKILL.md': skillMd({ fields, extra }) })).toEqual([
    'hook PreToolUse: ./guard.sh',
    'command git branch --show-current',
    'command node --version',
  ]);
});
