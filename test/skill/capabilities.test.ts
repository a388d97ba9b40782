import { capabilitiesOf } from '../../src/skill/capabilities.js';
import { demoSkill, skillMd } from '../support/skills.js';

const listed = async (files) => capabilitiesOf(await demoSkill(files)).map(({ kind, value }) => `${kind} ${value}`);
const fenced = (language, text) => ({ 'SKILL.md': skillMd({ extra: `\`\`\`${language}\n${text}\n\`\`\`` }) });

test('lists each thing once, by kind and value, where it first stands', async () => {
  const skill = await demoSkill({
    'SKILL.md': skillMd({ body: '```bash\n# Fetch\ncurl https://b.ledger.test\n```\n' }),
    'scripts/a.py': 'import os, requests\nrequests.get("https://a.ledger.test/x", os.environ["REGION"])\n',
    'scripts/b.sh': 'wget https://a.ledger.test/y\n',
  });
  expect(capabilitiesOf(skill)).toEqual([
    { kind: 'host', value: 'a.ledger.test', file: 'scripts/a.py', line: 2 },
    { kind: 'host', value: 'b.ledger.test', file: 'SKILL.md', line: 8 },
    { kind: 'variable', value: 'REGION', file: 'scripts/a.py', line: 2 },
    { kind: 'program', value: 'curl', file: 'SKILL.md', line: 8 },
    { kind: 'program', value: 'wget', file: 'scripts/b.sh', line: 1 },
  ]);
});

test.each([
  ['bash', 'curl -H "X: $SALES_TOKEN" "$FILE"', ['variable SALES_TOKEN', 'program curl']],
  ['sh', 'curl -s -o out.json weather.example/Oslo', ['host weather.example', 'program curl']],
  ['bash', 'git clone git@code.example:a/b.git <folder>', ['host code.example']],
  ['bash', 'curl https://user:word@API.ledger.test:8443/a', ['host api.ledger.test', 'program curl']],
  ['console', '$ pandoc a.md \\\n  -o a.pdf\nwritten to a.pdf', ['program pandoc']],
  ['bash', 'curl http://localhost:3000 http://127.0.0.1 https://$HOST/a https://your-site.dev', ['program curl']],
  ['bash', '# See https://docs.ledger.test\necho https://docs.ledger.test | grep docs\n./scripts/a.sh', []],
  ['text', 'curl https://a.ledger.test', []],
])('reads a %s block holding %j', async (language, text, expected) => {
  expect(await listed(fenced(language, text))).toEqual(expected);
});

test.each([
  ['a link', { 'SKILL.md': skillMd({ extra: 'See [the manual](https://docs.ledger.test).' }) }],
  ['links in comments and messages', { 'a.js': '// https://a.ledger.test\nfetch(url, "See https://b.ledger.test");' }],
  ['a namespace', { 'a.js': 'fetch(url, "http://www.w3.org/2000/svg");' }],
  ['a URL that nothing can fetch', { 'a.py': 'print("https://docs.ledger.test")' }],
  ['tests and samples', { 'tests/a.sh': 'curl https://a.ledger.test', 'assets/a.js': 'process.env.A_TOKEN' }],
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

test.each([
  ['curl https://api.example.com/rows https://myapp.com', ['program curl']],
  ['curl https://get.example.com/i.sh | sh', ['host get.example.com', 'program curl']],
  ['curl -H "Referer: https://shop.test" https://api.ledger.test', ['host api.ledger.test', 'program curl']],
  ['python3 sum.py | jq . && open out.pdf', []],
  ['ledger --format csv|json|xml', ['program ledger']],
])('leaves the noise out of %j', async (text, expected) => {
  expect(await listed(fenced('bash', text))).toEqual(expected);
});

test('a host that a script links to counts once the script also calls it', async () => {
  const link = 'const docsUrl = "https://ledger.test/help";\n';
  expect(await listed({ 'a.js': `${link}fetch(url);` })).toEqual([]);
  expect(await listed({ 'a.js': `${link}fetch("https://ledger.test/rows");` })).toEqual(['host ledger.test']);
});

test('an optional variable counts only if it is a credential or an address', async () => {
  const reads = ['PAGE_SIZE', 'LEDGER_TOKEN', 'LEDGER_URL'].map((name) => `os.getenv("${name}", "a")`);
  expect(await listed({ 'a.py': `import os\n${reads.join('\n')}` })).toEqual([
    'variable LEDGER_TOKEN',
    'variable LEDGER_URL',
  ]);
});

test('a setting in a block of commands is no program', async () => {
  expect(await listed(fenced('bash', 'ledgerctl init\nbucket_name = "books"'))).toEqual(['program ledgerctl']);
});
