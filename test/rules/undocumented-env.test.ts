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
  ['a.py', 'import os\nzone = os.getenv("REGION", "")\nif not zone or not user:\n    raise ValueError()', 'REGION'],
  ['a.py', 'import os\nzone = os.getenv("REGION")\nif zone is None:\n    sys.exit(2)', 'REGION'],
  ['a.py', 'import os\nif "REGION" not in os.environ:\n    sys.exit(2)', 'REGION'],
  ['a.py', 'import os\nzone = os.getenv("REGION")\nassert zone', 'REGION'],
  ['a.js', '\nconst zone = process.env.REGION?.trim();\nif (!zone || !user) throw new Error();', 'REGION'],
  ['a.js', '\nif (!process.env.REGION) { warn(); process.exit(1); }', 'REGION'],
  ['a.sh', '\nif [ -z "${REGION:-}" ]; then\n  echo no >&2\n  exit 1\nfi', 'REGION'],
  ['a.sh', '\nzone="${REGION:-}"\n[ -n "$zone" ] || { echo no; exit 1; }', 'REGION'],
  ['a.sh', '\n: "${REGION:?}"\neval "$step"', 'REGION'],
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
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY")\nif key:\n    sign(key)'],
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY")\nif key is not None:\n    sign(key)'],
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY", "").strip()\nsign(key)'],
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY")\nsign(key if key else None)'],
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY")\nif not key:\n    key = ask()\nif not key:\n    exit(1)'],
  ['a.py', 'import os\nkey = os.getenv("SALES_KEY")\nif not key and not cookie:\n    exit("SALES_KEY is required")'],
  ['a.py', 'import os\ntry:\n    key = os.environ["SALES_KEY"]\nexcept KeyError:\n    key = None'],
  ['a.py', 'import os\nif os.environ.get("SALES_KEY"):\n    sign(os.environ["SALES_KEY"])'],
  ['a.py', 'import os\nparser.add_argument("--key", default=os.getenv("SALES_KEY"))'],
  ['a.py', 'import os\nfor key in (os.getenv("A_KEY"), os.getenv("B_KEY")):\n    use(key)'],
  ['a.js', 'const { SALES_KEY: key } = process.env;\nif (key) sign(key);'],
  ['a.js', 'const key = process.env.SALES_KEY;\nsend({ ...(key && { key }) });'],
  ['a.js', 'const key = process.env.SALES_KEY;\nsend(key ? { key } : {});'],
  ['a.js', 'const key = process.env.SALES_KEY?.trim() || DEFAULT;'],
  ['a.js', 'const key = process.env.SALES_KEY;\nif (!key && !cookie) process.exit(1);'],
  ['a.js', 'function sign() {\n  if (!process.env.SALES_KEY) return;\n  send(`${process.env.SALES_KEY}`);\n}'],
  ['a.sh', 'set -u\nif [ -z "${SALES_KEY:-}" ]; then echo skipped; exit 0; fi\necho "$SALES_KEY"'],
  ['a.sh', 'set -u\n[[ -n ${SALES_KEY:-} ]] && args+=("$SALES_KEY")'],
  ['a.sh', 'key="${A_KEY:-$B_KEY}"'],
  ['a.sh', 'if [ -z "$A_KEY" ] && [ -z "$B_KEY" ]; then exit 1; fi'],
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

test.each([
  ['only adds a check', 'zone = os.getenv("REGION")', 0],
  ['takes away the default', 'zone = os.getenv("REGION", "eu")', 1],
])('on a change that %s', async (_, before, count) => {
  const files = { 'a.py': 'import os\nzone = os.getenv("REGION")\nif not zone:\n    exit(1)\n' };
  expect(await observe(undocumentedEnv, files, { baseFiles: { 'a.py': `import os\n${before}\n` } })).toHaveLength(
    count,
  );
});
