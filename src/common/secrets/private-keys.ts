export interface KeyBlock {
  /** Where the opening line ends. */
  readonly start: number;
  /** The key itself, the same however it is wrapped or quoted. */
  readonly material: string;
}

const OPENING = /-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
const LONGEST_KEY = 16_000;
/** An Ed25519 key, the smallest in use, fills one line. */
const FULL_LINE = /[A-Za-z0-9+/]{60}/;
/** Escapes are matched so as to be passed over. Shorter runs are the code around a key, such as `+` or `b"`. */
const ESCAPE_OR_BASE64 = /\\(?:u[0-9a-fA-F]{4}|.)|([A-Za-z0-9+/]{3,})/g;
const CUT_SHORT = /\.\.\.|…|xxxxxx|XXXXXX/;
const FEWEST_DISTINCT_CHARACTERS = 24;

export function* findPrivateKeys(text: string): Generator<KeyBlock> {
  for (const opening of text.matchAll(OPENING)) {
    const start = opening.index + opening[0].length;
    const end = text.indexOf('-----', start);
    if (end - start > LONGEST_KEY || !text.startsWith('-----END', end)) continue;
    const body = text.slice(start, end);
    if (!FULL_LINE.test(body) || CUT_SHORT.test(body)) continue;
    const material = body.replace(ESCAPE_OR_BASE64, '$1').replace(/[^A-Za-z0-9]/g, '');
    if (new Set(material).size >= FEWEST_DISTINCT_CHARACTERS) yield { start, material };
  }
}
