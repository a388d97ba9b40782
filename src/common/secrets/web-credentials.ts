import { isMadeUp, looksRandom } from './made-up.js';
import { lettersOf, MIN_LETTERS } from './replacer.js';
import type { Candidate } from './secret.js';

const URL_WITH_PASSWORD = /:\/\/[\w.%+-]{0,100}:([\w.%+~!*^=-]{8,200})@([\w.-]{1,200})/g;
const UNREACHABLE_HOST = /^[^.]*$|^127\.|^0\.|\b(example|your|my)|\.(test|invalid|local|localhost)$/i;
const WEB_TOKEN = /\beyJ[\w-]{10,500}\.(eyJ[\w-]{10,4000})\.([\w-]{40,700})/g;
const HARMLESS_CLAIM = /"role": ?"anon"|1234567890"|John Doe|\bexample\b|\bdemo\b/;

export function* findUrlPasswords(text: string): Generator<Candidate> {
  for (const [, value = '', host = ''] of text.matchAll(URL_WITH_PASSWORD)) {
    const reachable = !UNREACHABLE_HOST.test(host);
    const random = value.length >= 12 && looksRandom(value);
    const chosenByHand =
      /\d/.test(value) && /[a-z]/i.test(value) && !/pass|pwd|p%40ss/i.test(value) && !isMadeUp(value);
    if (!random && !(reachable && chosenByHand && lettersOf(value).length >= MIN_LETTERS)) continue;
    yield { kind: 'password in a URL', value, isChosen: !random, certain: random && reachable };
  }
}

/** Most signed tokens expire within hours, and a result must not depend on the day, so few are certain. */
export function* findWebTokens(text: string): Generator<Candidate> {
  for (const [value, payload = '', signature = ''] of text.matchAll(WEB_TOKEN)) {
    const claims = Buffer.from(payload, 'base64url').toString();
    if (isMadeUp(signature) || HARMLESS_CLAIM.test(claims)) continue;
    const prefixLength = value.indexOf('.eyJ') + '.eyJ'.length;
    yield { kind: 'JSON Web Token', value, prefixLength, certain: claims.includes('"service_role"') };
  }
}
