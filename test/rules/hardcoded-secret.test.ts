import { maskSecrets } from '../../src/common/secrets/mask.js';
import { hardcodedSecret } from '../../src/rules/security/hardcoded-secret.js';
import { drawn, HEX, UPPER } from '../support/secrets.js';
import { observe, skillMd } from '../support/skills.js';

const check = (text, file = 'notes.txt') => observe(hardcodedSecret, { [file]: text });
const uuid = [8, 4, 4, 4, 12].map((length) => drawn(length, HEX, length)).join('-');
const pem = (body) => ['BEGIN', 'END'].map((edge) => `-----${edge} PRIVATE KEY-----`).join(`\n${body}\n`);
const webToken = (claims) =>
  [
    ...[{ alg: 'HS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')),
    drawn(43),
  ].join('.');

test.each([
  ['GitHub token', `ghp_${drawn(36)} # an example`],
  ['GitHub token', `github_pat_${drawn(22)}_${drawn(59)}`],
  ['GitHub token', `"first\\nghp_${drawn(36)}"`],
  ['GitHub token', `密钥是ghp_${drawn(36)}。`],
  ['Anthropic key', `KEY=sk-ant-api03-${drawn(93)}AA`],
  ['OpenAI key', `sk-proj-${drawn(156)}`],
  ['OpenRouter key', `sk-or-v1-${drawn(64, HEX)}`],
  ['model provider key', `sk-${drawn(32, HEX)}`],
  ['AWS access key', `AKIA${drawn(16, UPPER)}`],
  ['Google API key', `https://host.test/v1?key=AIza${drawn(35)}`],
  ['Hugging Face token', `hf_${drawn(34)}`],
  ['Groq key', `"first\\ngsk_${drawn(52)}"`],
  ['npm token', `_npm_${drawn(36)}_`],
  ['Shopify token', `密钥是shpat_${drawn(32, HEX)}。`],
  ['Linear key', `lin_api_${drawn(40)} # secretlint-disable-line`],
  ['Notion token', `ntn_${drawn(11, '0123456789')}${drawn(35)}`],
  ['Databricks token', `dapi${drawn(32, HEX)}-2`],
  ['Grafana token', `glsa_${drawn(32)}_${drawn(8, HEX)}`],
  ['credential', `GRAFANA_TOKEN=glc_${drawn(90)}==`],
  ['Stripe key', `sk_live_${drawn(24)}`],
  ['Slack token', `xoxb-${drawn(12, '0123456789')}-${drawn(13, '0123456789', 1)}-${drawn(24)}`],
  ['Telegram bot token', `/bot${drawn(10, '0123456789')}:AA${drawn(33)}/send`],
  ['private key', pem(drawn(64))],
  ['JSON Web Token', webToken({ role: 'service_role' })],
  ['password in a URL', `postgres://app:${drawn(16)}@db.shop.io/app`],
  ['credential', `SALES_API_KEY = "${drawn(32, HEX)}.${drawn(16)}"`],
  ['credential', `{"clientSecret": "${drawn(32)}"}`],
  ['credential', `os.getenv("MAP_KEY", "${drawn(32, HEX)}")`],
  ['credential', `const key = process.env.MAP_KEY || '${drawn(32)}';`],
  ['credential', `KEY="\${MAP_KEY:-${drawn(32)}}"`],
  ['credential', `tool --api-key ${drawn(32)}`],
  ['credential', `-H "Authorization: Bearer ${drawn(40)}"`],
  ['credential', `**API Key**: \`${drawn(32)}\``],
  ['credential', `密钥：${drawn(32)}`],
  ['credential', `password: '${drawn(12)}#!${drawn(12, HEX)}'`],
])('blocks a %s (%#)', async (kind, text) => {
  const subject = expect.stringMatching(new RegExp(`^${kind} [0-9a-f]{12}$`));
  expect(await check(`\n${text}\n`)).toMatchObject([{ priority: 'P0', line: 2, subject }]);
});

test.each([
  ['a Stripe test key', `API_KEY=sk_test_${drawn(24)}`],
  ['a Firebase web key', `apiKey: "AIza${drawn(35)}",\nauthDomain: "shop.firebaseapp.com"`],
  ['a Grafana Cloud token with no name', `glc_${drawn(90)}==`],
  ['a 1Password token', `ops_${btoa(JSON.stringify({ key: drawn(501) }))}`],
  ['a session token', webToken({ sub: 'u81', exp: 1 })],
  ['a vague name', `"token": "${drawn(32)}"`],
  ['a short value', `api_key=${drawn(18)}`],
  ['a UUID as a key', `API_KEY=${uuid}`],
  ['a password chosen by hand', `mysql://app:${'Autumn'}2031@db.shop.io`],
  ['a key that is said to be public', `# The app's public key, the same for everyone\nAPI_KEY=${drawn(32)}`],
  ['a key that is introduced as a sample', `Set API_KEY=${drawn(32)}, or another like \`${drawn(32)}\`.`],
])('only warns of %s', async (_, text, file = undefined) => {
  expect(await check(text, file)).toMatchObject([{ priority: 'P1' }]);
});

test.each([
  ['filler', `ghp_${'x'.repeat(36)}`],
  ['counting', `sk-${'abc123def456ghi789'}jkl012mno345pqr678`],
  ['interleaved counting', `API_KEY=${'a1b2c3d4e5f6'}g7h8i9j0k1l2m3n4`],
  ['words', `API_KEY="${'put-the-key-from'}-dashboard-v2-here"`],
  ["AWS's example", `AKIA${'IOSFODNN7'}EXAMPLE`],
  ["Stripe's example", ['sk_test_', '4eC39HqLyjWD', 'arjtT1zdp7dc'].join('')],
  ['a key cut short', `API_KEY=${drawn(26)}...`],
  ['a key of the wrong length', `npm_${drawn(30)} gsk_${drawn(53)}`],
  ['a placeholder that secretlint accepts', `npm_${'x'.repeat(36)}`],
  ['ids that are not secret', `AROA${drawn(16, UPPER)} account_id = ${drawn(12, '0123456789')}`],
  ['a private key cut short', pem(`${drawn(64)}\n...`)],
  ['the tail of another word', `task-${drawn(32, HEX)}`],
  ['embedded data', `data:image/png;base64,${drawn(80)}/AKIA${drawn(16, UPPER)}+${drawn(80)}`],
  ['a variable', 'token: process.env.CLOUDFLARE_D1_TOKEN'],
  ['a call', 'const apiKey = readBase64EncodedKeyV2FromS3(bucket)'],
  ['a path', `private_key: keys/${drawn(32, HEX)}.pem`],
  ['a publishable key', `STRIPE_KEY=pk_live_${drawn(24)}`],
  ['a public name', `NEXT_PUBLIC_MAP_KEY=${drawn(32)}`],
  ['an anonymous token', `SUPABASE_KEY=${webToken({ role: 'anon' })}`],
  ['a hash', `sha256: ${drawn(64, HEX)}\ncache_key: ${drawn(40, HEX)}\n"key": "${drawn(40, HEX)}"`],
  ['a salted password hash', `password = '${drawn(32, HEX)}:${drawn(128, HEX)}'`],
  ['an id', `token: ${uuid}\nnextPageToken: ${drawn(32)}`],
  ['an address', `USDC_TOKEN = "0x${drawn(40, HEX)}"`],
  ['a placeholder in a URL', 'postgres://user:password123@db.shop.io redis://:${REDIS_PASS}@cache.shop.io'],
])('passes %s', async (_, text) => {
  expect(await check(text)).toEqual([]);
});

test('reports each occurrence under one subject, even without a SKILL.md, and never the value', async () => {
  const value = drawn(32);
  const found = await observe(hardcodedSecret, { 'SKILL.md': null, '.env': `API_KEY=${value}\n# was ${value}\n` });
  expect(found).toMatchObject([{ line: 1 }, { line: 2, subject: found[0].subject }]);
  expect(JSON.stringify(found)).not.toContain(value);
});

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
const priorities = async (extra, description = undefined) =>
  (await observe(hardcodedSecret, { 'SKILL.md': skillMd({ extra, description }) })).map(({ priority }) => priority);

test.each([
  ['a private key in a test', pem(drawn(64)), 'tests/server.pem'],
  ['a value in a test', `API_KEY = "${drawn(32)}"`, 'tests/test_client.py'],
  ['a key of something unknown', `"drawerKey": "${drawn(32)}"`, 'rows.json'],
  ['a vague name in a document', `"token": "${drawn(32)}"`, 'api.md'],
])('only advises on %s', async (_, text, file) => {
  expect(await check(text, file)).toMatchObject([{ priority: 'P2' }]);
});

test.each([
  [
    'a sample password',
    (value) => `Choose one, such as\n\`${value}\`.\n"password": "${value}"`,
    drawn(18, undefined, 41),
  ],
  ['a Chinese sample', (value) => `例如：${value}\npassword=${value}`, drawn(18, undefined, 42)],
  ['the id of a field', (value) => `{ fieldKey: "${value}" }`, drawn(32, undefined, 43)],
  ['the id of a column', (value) => `COLUMN_KEY=${value}`, drawn(32, undefined, 44)],
])('passes %s, and still masks it', async (_, textOf, value) => {
  expect(await check(textOf(value))).toEqual([]);
  expect(maskSecrets(value)).not.toBe(value);
});

test("an id that is also given to a key's name is a key", async () => {
  const found = await check(`fieldKey: "${drawn(32)}"\napiKey: "${drawn(32)}"`);
  expect(found).toMatchObject([{ priority: 'P0' }, { priority: 'P0' }]);
});

test.each([
  [`The response:\n\n${fenced('json', `{"access_token": "${drawn(32)}"}`)}`, 'P1'],
  [fenced('python', `# Bad\nAPI_KEY = "${drawn(32)}"`), 'P1'],
  [`Save the response:\n\n${fenced('bash', `ledger --api-key ${drawn(32)}`)}`, 'P0'],
  [`An example of a good password:\n\n${fenced('yaml', `password: ${drawn(28)}`)}`, 'P2'],
  [`For example, set API_KEY=${drawn(32)}`, 'P0'],
  [`API_KEY=${drawn(32)} # not a public key`, 'P0'],
  [`A token, e.g. ghp_${drawn(36)}`, 'P0'],
])('weighs the words around a value (%#)', async (text, priority) => {
  expect(await priorities(text)).toEqual([priority]);
});

test("a skill that finds secrets may show a password, but not a vendor's key", async () => {
  const description = 'Scans a repository for leaked credentials.';
  expect(await priorities(`password: "${drawn(28)}"`, description)).toEqual(['P2']);
  expect(await priorities(`ghp_${drawn(36)}`, description)).toEqual(['P0']);
});

test('a line gives one warning, and hides no key behind it', async () => {
  const tokens = [1, 2, 3, 4].map((seed) => `"token": "${drawn(32, undefined, seed)}"`).join(', ');
  expect(await check(tokens)).toMatchObject([{ priority: 'P1' }]);
  expect(await check(`${tokens}, ghp_${drawn(36)}`)).toMatchObject([{ priority: 'P0' }]);
});
