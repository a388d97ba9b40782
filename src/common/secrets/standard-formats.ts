// Finds credentials whose format belongs to no vendor: passwords in URLs, JSON Web Tokens and private keys.
import { isPlaceholder, looksRandom } from './placeholders.js';
import { lettersOf, MIN_LETTERS } from './replacer.js';
import type { SecretCandidate } from './secret.js';

interface KeyBlock {
  /** Where the `BEGIN` line ends. */
  readonly start: number;
  /** The key itself, the same however it is wrapped or quoted. */
  readonly material: string;
}

const URL_WITH_PASSWORD = /:\/\/[\w.%+-]{0,100}:([\w.%+~!*^=-]{8,200})@([\w.-]{1,200})/g;
const UNREACHABLE_HOST = /^[^.]*$|^127\.|^0\.|\b(example|your|my)|\.(test|invalid|local|localhost)$/i;
const WEB_TOKEN = /\beyJ[\w-]{10,500}\.(eyJ[\w-]{10,4000})\.([\w-]{40,700})/g;
const HARMLESS_CLAIM = /"role": ?"anon"|1234567890"|John Doe|\bexample\b|\bdemo\b/;

const KEY_HEADER = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const MAX_KEY_LENGTH = 16_000;
/** An Ed25519 key, the smallest in use, fills one line. */
const FULL_LINE = /[A-Za-z0-9+/]{60}/;
/** Matches escapes in order to skip them. Runs under three characters are code around the key, such as `+` or `b"`. */
const ESCAPE_OR_BASE64 = /\\(?:u[0-9a-fA-F]{4}|.)|([A-Za-z0-9+/]{3,})/g;
const TRUNCATED = /\.\.\.|…|xxxxxx|XXXXXX/;
const MIN_DISTINCT_CHARACTERS = 24;

export function* findUrlPasswords(text: string): Generator<SecretCandidate> {
  for (const [, value = '', host = ''] of text.matchAll(URL_WITH_PASSWORD)) {
    const reachable = !UNREACHABLE_HOST.test(host);
    const random = value.length >= 12 && looksRandom(value);
    const chosenByHand =
      /\d/.test(value) && /[a-z]/i.test(value) && !/pass|pwd|p%40ss/i.test(value) && !isPlaceholder(value);
    if (!random && !(reachable && chosenByHand && lettersOf(value).length >= MIN_LETTERS)) continue;
    yield {
      kind: 'password in a URL',
      value,
      namedAs: 'password',
      isHumanChosen: !random,
      certain: random && reachable,
    };
  }
}

/** Few of these are certain. Most expire within hours, and we ignore the date so that results do not change over time. */
export function* findWebTokens(text: string): Generator<SecretCandidate> {
  for (const [value, payload = '', signature = ''] of text.matchAll(WEB_TOKEN)) {
    const claims = Buffer.from(payload, 'base64url').toString();
    if (isPlaceholder(signature) || HARMLESS_CLAIM.test(claims)) continue;
    const prefixLength = value.indexOf('.eyJ') + '.eyJ'.length;
    yield { kind: 'JSON Web Token', value, prefixLength, certain: claims.includes('"service_role"') };
  }
}

export function* findPrivateKeys(text: string): Generator<KeyBlock> {
  for (const header of text.matchAll(KEY_HEADER)) {
    const start = header.index + header[0].length;
    const end = text.indexOf('-----', start);
    if (end - start > MAX_KEY_LENGTH || !text.startsWith('-----END', end)) continue;
    const body = text.slice(start, end);
    if (!FULL_LINE.test(body) || TRUNCATED.test(body)) continue;
    const material = body.replace(ESCAPE_OR_BASE64, '$1').replace(/[^A-Za-z0-9]/g, '');
    if (new Set(material).size >= MIN_DISTINCT_CHARACTERS) yield { start, material };
  }
}
