import { undocumentedEnv } from '../../src/rules/scripts/undocumented-env.js';
import { observe, skillMd } from '../support/skills.js';

const check = (files) => observe(undocumentedEnv, files);

test.each([
  ['a.py', 'import os\nos.environ["REGION"]', 'REGION'],
  ['a.py', 'from os import getenv\nkey = getenv("SALES_API_KEY")', 'SALES_API_KEY'],
  ['a.py', 'import os\nif not os.getenv("REGION"): exit("REGION is not set")', 'REGION'],
  ['a.js', '\nconst token = process.env.SALES_TOKEN;', 'SALES_TOKEN'],
  ['a.js', '\nconst { SALES_TOKEN, REGION = "eu" } = process.env;', 'SALES_TOKEN'],
  ['a.ts', '\nconst region = process.env["REGION"]!;', 'REGION'],
  ['a.sh', '\ncurl -H "Authorization: $SALES_TOKEN" "$1"', 'SALES_TOKEN'],
  ['a.sh', '\nREGION="${REGION:?}"', 'REGION'],
  ['a.sh', 'set -euo pipefail\necho "$REGION"', 'REGION'],
])('reports what %s needs in %j', async (name, text, subject) => {
  expect(await check({ [`scripts/${name}`]: text })).toMatchObject([{ priority: 'P1', line: 2, subject }]);
});

test.each([
  ['a.py', 'import os\nos.getenv("SALES_TOKEN", "none"); os.getenv("DEBUG"); os.environ["HOME"]'],
  ['a.py', 'import os\nos.getenv("A_TOKEN") or os.getenv("B_TOKEN")'],
  ['a.py', 'import os\nif "REGION" in os.environ: print(os.environ["REGION"])'],
  ['a.py', 'import os\nos.environ["REGION"] = "eu"\nos.environ["REGION"]\n# os.environ["OTHER"]'],
  ['a.js', 'const token = process.env.SALES_TOKEN ?? readToken();'],
  ['a.js', 'const file = flag || process.env.DATA_DIR || "";'],
  ['a.sh', 'REGION="${REGION:-eu}"; echo "$REGION" "$CLAUDE_SKILL_DIR" "$name" \'$QUOTED\''],
  ['a.sh', 'show() { echo "$NAME $LINE $ITEM"; }\nNAME=a\nread -r LINE\nfor ITEM in a; do show; done'],
  ['a.sh', 'if [ -n "$SALES_TOKEN" ]; then echo "$SALES_TOKEN"; fi'],
  ['a.sh', 'case "$DESKTOP" in kde) ls "$PREFIX/etc";; esac'],
  ['a.sh', '. /etc/os-release\necho "$VERSION_ID"'],
])('passes %s holding %j', async (name, text) => {
  expect(await check({ [`scripts/${name}`]: text })).toEqual([]);
});

test.each([
  ['the instructions', { 'SKILL.md': skillMd({ extra: 'Set `SALES_TOKEN`.' }) }],
  ['the frontmatter', { 'SKILL.md': skillMd({ fields: 'metadata: {"openclaw":{"primaryEnv":"SALES_TOKEN"}}' }) }],
  ['a reference', { 'references/setup.md': 'export SALES_TOKEN=…' }],
  ['an example file', { '.env.example': 'SALES_TOKEN=\n' }],
  ['the script that starts it', { 'scripts/start.sh': 'SALES_TOKEN=$(cat token) ./a.sh' }],
])('passes a variable named in %s', async (_, files) => {
  expect(await check({ 'scripts/a.sh': 'echo "$SALES_TOKEN"', ...files })).toEqual([]);
});

test('does not take a longer name for a mention', async () => {
  const files = { 'a.sh': 'echo "$SALES_TOKEN"', 'SKILL.md': skillMd({ extra: 'Set `OLD_SALES_TOKEN`.' }) };
  expect(await check(files)).toHaveLength(1);
});
