// Many real keys have no vendor's prefix. This finds them as random values beside a name such as API_KEY.
import { looksRandom } from './placeholders.js';
import type { SecretCandidate } from './secret.js';

const NOUN = 'key|token|secret|password|passwd|pwd|credential|bearer|密钥|秘钥|密码|令牌';
const END_OF_NAME = /["'`*\]]{0,3}/.source;
const OPERATOR = /[ \t]{0,40}(?:: ?(?:str|string) ?=|:-|:=|=>|\|\||\?\?|[:=：>]|,(?= ?["']))[* \t]{0,40}| /.source;
const QUOTED_VALUE = /["'`]([\w+/.:~=!@#$%^&*-]{16,512})["'`]/.source;
const BARE_VALUE = /["'`]?([\w+/][\w+/.~-]{14,510}[\w+/-]={0,2})(?![\w+/(…-]|\.[\w.])/.source;
const ASSIGNMENT = new RegExp(`(${NOUN})${END_OF_NAME}(${OPERATOR})(?=${QUOTED_VALUE}|${BARE_VALUE})`, 'gi');
const START_OF_NAME = /[?&]?(?:api |access |secret |app |public )?[\w-]*$/i;

const wordList = (words: string): RegExp => new RegExp(`(?:^|_)(?:${words.replaceAll(' ', '|')})_?[a-z]*$`);
const PUBLIC_NAME = /(?:^|_)(?:pub|public|publishable|anon|site|search)(?:_|key)/;
const IDENTIFIER_NAME = wordList(
  'cache idempotency partition primary foreign sort row storage object project issue host gpg page next cursor ' +
    'continuation pagination sync csrf xsrf file image doc document folder node wiki obj sheet spreadsheet ' +
    'component websocket verification mon hot hash',
);
const SECRET_NAME =
  /(?:secret|password|passwd|bearer|密钥|秘钥|密码)$|(?:api|auth|access|app|private|secret|master|signing|encryption|subscription)_?key$|(?:api|auth|access|bot|refresh|private|secret)_?token$/;

/** The key of one of these is its id. */
const FIELD_NAME =
  /(?:^|_)(?:field|column|col|attr|attribute|property|option|item|record|entity|element|block|section|layer|style|template|form|question|table|view|tab|label|category|lookup|dedupe?|unique|translation|i18n|asset|widget)_?key$/;
const GRANTS_ACCESS =
  /^_key$|(?:^|_)(?:api|auth|secret|licen[cs]e|client|consumer|service|account|admin|write|deploy|webhook|sdk|aes|hmac|jwt)_/;

const PUBLIC_VALUE = /^(?:pk[_.-]|phc_|pub[_-]|sb_publishable_|sha\d+-|ssh-|age1|[ua]rn:|[a-z]+:\/\/)/;
/** Other finders know these formats, and can tell which values are harmless. */
const HAS_OWN_FINDER = /^(?:eyJ|AIza|[sr]k_test_)/;
const FILE_OR_VARIABLE = /^[.~$]|^%\w+%$|\.[a-z]{2,5}\d{0,2}$/;
const WALLET_ADDRESS = /^(?:0x[\da-fA-F]{40}|[1-9A-HJ-NP-Za-km-z]{43,44})$/;
const DIGEST = /^[\da-f]{32,}(?::[\da-f]+)?$/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Such as `acme_live_`. It stays readable, because an eval may check for it. */
const PREFIX = /^(?:0x|(?:[a-z]{2,12}[_-]){1,3}|(?:[A-Z]{2,12}[_-]){1,3})(?=(?:[_./+-]?[A-Za-z\d]){12})/;
const MIN_CERTAIN_LENGTH = 24;

export function* findAssignedValues(text: string, inTest: boolean): Generator<SecretCandidate> {
  for (const match of text.matchAll(ASSIGNMENT)) {
    const [, noun = '', operator, quoted, bare] = match;
    const value = quoted ?? bare ?? '';
    if (!couldBeSecret(value)) continue;
    const name = (START_OF_NAME.exec(text.slice(Math.max(0, match.index - 60), match.index))?.[0] ?? '') + noun;
    // A space alone assigns only in `--api-key VALUE`, `Bearer VALUE` and `ENV API_KEY VALUE`.
    if (operator === ' ' && !/^--|^Bearer$|^[A-Z]+_[A-Z_]+$/.test(name)) continue;

    const meaning = meaningOf(name, value);
    if (meaning === 'harmless' || (meaning === 'unclear' && UUID.test(value))) continue;
    const uncertain = value.length < MIN_CERTAIN_LENGTH || UUID.test(value) || inTest;
    const prefixLength = PREFIX.exec(value)?.[0].length;
    const namedAs = roleOf(name, meaning === 'secret');
    const certain = meaning === 'secret' && namedAs !== 'id' && !uncertain;
    yield { kind: 'credential', value, prefixLength, namedAs, certain };
  }
}

function couldBeSecret(value: string): boolean {
  if (PUBLIC_VALUE.test(value) || HAS_OWN_FINDER.test(value) || FILE_OR_VARIABLE.test(value)) return false;
  return looksRandom(value);
}

function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[- ?&]+/g, '_')
    .toLowerCase();
}

/** This decides only how a value is reported. It is masked whatever its role. */
function roleOf(name: string, isSecretName: boolean): NonNullable<SecretCandidate['namedAs']> {
  const words = wordsOf(name);
  if (/(?:passw(?:or)?d|pwd|密码)$/.test(words)) return 'password';
  if (SECRET_NAME.test(words) || GRANTS_ACCESS.test(words)) return 'key';
  if (FIELD_NAME.test(words)) return 'id';
  if (isSecretName) return 'key';
  return words.endsWith('key') ? 'unknown' : 'token';
}

function meaningOf(name: string, value: string): 'secret' | 'unclear' | 'harmless' {
  const words = wordsOf(name);
  if (PUBLIC_NAME.test(words)) return 'harmless';
  // A password column holds hashes, with or without a salt.
  if (/passw/.test(words) && DIGEST.test(value)) return value.includes(':') ? 'harmless' : 'unclear';
  if (SECRET_NAME.test(words)) return 'secret';
  if (name === 'key' || name === 'Key' || IDENTIFIER_NAME.test(words) || WALLET_ADDRESS.test(value)) return 'harmless';
  return /^[A-Z\d_]+$/.test(name) ? 'secret' : 'unclear';
}
