import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { isPlaceholder } from './placeholders.js';
import type { SecretCandidate } from './secret.js';

interface KeyFormat {
  readonly kind: string;
  /** `prefix` and `body` are regular expressions. Only the body is expected to be random. */
  readonly prefix: string;
  readonly body: string;
  /** If set, `body` only says where the word ends, and this decides whether it is a key. */
  readonly isKey?: (word: string) => boolean;
  /** Such keys are often harmless, so they only warn. */
  readonly uncertain?: true;
}

const ALNUM = '[A-Za-z0-9]';
const URL_SAFE = '[\\w-]';
const HEX = '[a-f0-9]';
const BASE64 = '[A-Za-z0-9+/]+={0,2}';

const SECRETLINT_FORMATS: readonly KeyFormat[] = [
  { kind: 'Groq key', prefix: 'gsk_', body: `${ALNUM}+`, isKey: secretlintCheck('groq') },
  { kind: 'npm token', prefix: 'npm_', body: `${ALNUM}+`, isKey: secretlintCheck('npm') },
  { kind: 'Shopify token', prefix: 'shp(?:at|ca|pa|ss)_', body: `${ALNUM}+`, isKey: secretlintCheck('shopify') },
  { kind: 'Linear key', prefix: 'lin_api_', body: `${ALNUM}+`, isKey: secretlintCheck('linear') },
  { kind: 'Notion token', prefix: 'ntn_', body: `${ALNUM}+`, isKey: secretlintCheck('notion') },
  { kind: 'Databricks token', prefix: 'dapi', body: `${HEX}+`, isKey: secretlintCheck('databricks') },
  { kind: 'Grafana token', prefix: 'glsa_', body: `${ALNUM}+_${HEX}+`, isKey: secretlintCheck('grafana') },
  // Grafana Cloud. `assigned-values.ts` may find the same value, and waivers need one subject for it.
  { kind: 'credential', prefix: 'glc_', body: BASE64, isKey: secretlintCheck('grafana'), uncertain: true },
  { kind: '1Password token', prefix: 'ops_', body: BASE64, isKey: secretlintCheck('1password'), uncertain: true },
];

/**
 * Formats that secretlint does not know, or where it misses some keys or reports harmless ids. Where two prefixes
 * overlap, the longer comes first.
 */
const OWN_FORMATS: readonly KeyFormat[] = [
  { kind: 'GitHub token', prefix: 'gh[pousr]_', body: `${ALNUM}{36,76}` },
  { kind: 'GitHub token', prefix: 'github_pat_', body: '\\w{82}' },
  { kind: 'GitLab token', prefix: 'glpat-', body: `${URL_SAFE}{20,300}` },
  { kind: 'Anthropic key', prefix: 'sk-ant-[a-z]{3,5}\\d\\d-', body: `${URL_SAFE}{80,200}` },
  { kind: 'OpenRouter key', prefix: 'sk-or-v1-', body: `${HEX}{64}` },
  { kind: 'OpenAI key', prefix: 'sk-(?:proj|svcacct|admin)-', body: `${URL_SAFE}{48,200}` },
  { kind: 'model provider key', prefix: 'sk-', body: `${ALNUM}{32,64}` },
  { kind: 'Perplexity key', prefix: 'pplx-', body: `${ALNUM}{48}` },
  { kind: 'Hugging Face token', prefix: 'hf_', body: `${ALNUM}{34}` },
  { kind: 'AWS access key', prefix: 'A[KS]IA', body: '[A-Z0-9]{16}' },
  { kind: 'Google API key', prefix: 'AIza', body: `${URL_SAFE}{35}` },
  { kind: 'Google client secret', prefix: 'GOCSPX-', body: `${URL_SAFE}{28}` },
  { kind: 'Stripe key', prefix: '[sr]k_live_', body: `${ALNUM}{24,200}` },
  { kind: 'Stripe test key', prefix: '[sr]k_test_', body: `${ALNUM}{24,200}`, uncertain: true },
  { kind: 'Slack token', prefix: 'xox[abpr]-(?:\\d{1,14}-){2,3}', body: `${ALNUM}{24,64}` },
  { kind: 'Slack token', prefix: 'xapp-\\d-[A-Z0-9]{9,13}-\\d{10,14}-', body: `${HEX}{64}` },
  { kind: 'Slack webhook', prefix: 'hooks\\.slack\\.com/services/T\\w{8,12}/B\\w{8,12}/', body: `${ALNUM}{24}` },
  { kind: 'Discord webhook', prefix: 'discord(?:app)?\\.com/api/webhooks/\\d{17,20}/', body: `${URL_SAFE}{60,68}` },
  { kind: 'PyPI token', prefix: 'pypi-AgEIcHlwaS5vcmc', body: `${URL_SAFE}{50,1000}` },
  { kind: 'Docker token', prefix: 'dckr_pat_', body: `${URL_SAFE}{27}` },
  { kind: 'SendGrid key', prefix: 'SG\\.', body: `${URL_SAFE}{22}\\.${URL_SAFE}{43}` },
  { kind: 'Figma token', prefix: 'figd_', body: `${URL_SAFE}{40,200}` },
  { kind: 'Vercel token', prefix: 'vc[aikpr]_', body: `${ALNUM}{40,60}` },
  { kind: 'Vault token', prefix: 'hv[sbr]\\.', body: `${URL_SAFE}{90,300}` },
];

// A key may follow an escape, as in `\n`, `%3D` or a log's `[32m`, but not a letter: `task-` does not start an `sk-` key.
const KEY_START = '(?<=^|[^A-Za-z0-9]|\\\\[nrt]|%[0-9A-F]{2}|\\[[\\d;]{0,20}m)';
const FORMATS = [...SECRETLINT_FORMATS, ...OWN_FORMATS].map((format) => ({
  ...format,
  pattern: new RegExp(`${KEY_START}${format.prefix}(${format.body})(?!${ALNUM})`, 'y'),
}));
const ANY_PREFIX = new RegExp(FORMATS.map(({ prefix }) => prefix).join('|'), 'g');
const TELEGRAM_TOKEN = /:(?<=(?<!\d)(\d{8,10}):)(AA[\w-]{32,33})(?![\w-])/g;
const EMBEDDED_DATA = /[A-Za-z0-9+/]{40}[+/]$/;

/** Finds complete keys in a vendor's format. `text` holds some of the lines of `wholeFile`. */
export function* findVendorKeys(text: string, wholeFile: string): Generator<SecretCandidate> {
  // Firebase gives web pages a key of the same shape as Google's secret ones.
  const forWebPage = text.includes('AIza') && /auth_?domain/i.test(wholeFile);
  for (const { index } of text.matchAll(ANY_PREFIX)) {
    const key = keyAt(text, index, forWebPage);
    if (key && !EMBEDDED_DATA.test(text.slice(Math.max(0, index - 41), index))) yield key;
  }
  for (const [, bot = '', body = ''] of text.matchAll(TELEGRAM_TOKEN)) {
    if (isPlaceholder(body)) continue;
    yield { kind: 'Telegram bot token', value: `${bot}:${body}`, prefixLength: `${bot}:AA`.length, certain: true };
  }
}

function keyAt(text: string, index: number, forWebPage: boolean): SecretCandidate | null {
  for (const { kind, pattern, isKey, uncertain } of FORMATS) {
    pattern.lastIndex = index;
    const [value, body] = pattern.exec(text) ?? [];
    if (value === undefined || body === undefined || isKey?.(value) === false) continue;
    if (isPlaceholder(body)) return null;
    // A webhook's host stays readable, since the report lists the hosts that a skill contacts.
    const secret = kind.endsWith('webhook') ? body : value;
    const certain = !uncertain && !(forWebPage && value.startsWith('AIza'));
    return { kind, value: secret, prefixLength: secret.length - body.length, certain };
  }
  return null;
}

type SecretlintRule = (typeof rules)[number];
type Context = Parameters<SecretlintRule['create']>[0];
type Source = Parameters<NonNullable<ReturnType<SecretlintRule['create']>['file']>>[0];

/**
 * Returns a test for whether a word is exactly one of a vendor's keys. The rule sees only that word. Given a whole file,
 * it would miss a key that follows `\n`, a colour code or a Chinese character. The rule is run directly, because
 * secretlint's core is async and secrets are found in sync code.
 */
function secretlintCheck(vendor: string): (word: string) => boolean {
  const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${vendor}`);
  if (!rule) throw new Error(`secretlint's preset has no rule for ${vendor}`);
  return (word) => {
    let isKey = false;
    const context: Context = {
      sharedOptions: {},
      // secretlint puts the secret in its messages, so they are never built.
      createTranslator: () => (id) => ({ message: '', messageId: String(id), data: undefined }),
      report: ({ range: [start, end] }) => {
        isKey ||= end - start === word.length;
      },
      ignore: () => undefined,
    };
    // The vendors' rules are synchronous, and read only these two fields.
    void rule.create(context, {}).file?.({ content: word, filePath: 'word' } as Source);
    return isKey;
  };
}
