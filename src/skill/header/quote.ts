// Quotes a value that YAML cannot take as it was typed.

const CLOSING_QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ['“', '”'],
  ['‘', '’'],
]);
const RESERVED_START = /^[*&!@`%[\]{},>|]/;

/** Why YAML cannot read a value as it was typed. */
export type QuotingCause =
  | 'unclosed-quote'
  | 'text-after-quote'
  | 'curly-quotes'
  | 'backslash'
  | 'nested-quote'
  | 'reserved-start'
  | 'colon'
  | 'comment'
  | 'not-plain';

interface Quoting {
  readonly cause: QuotingCause;
  readonly quoted: string;
}

/** Puts text in the kind of quotes that needs the fewest escapes. Line breaks stay where they are. */
export function quote(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** Null if it is unclear what the author meant. */
export function requote(value: string): Quoting | null {
  const opening = value.charAt(0);
  const closing = CLOSING_QUOTES.get(opening);
  if (closing === undefined) return { cause: causeInPlainText(value), quoted: quote(value) };

  const rest = value.slice(1);
  if (!rest.replaceAll(`\\${closing}`, '').includes(closing)) {
    return { cause: 'unclosed-quote', quoted: opening === closing ? value + closing : quote(rest) };
  }
  // In `"a" or "b"` the outer quotes are part of the text. In `"say "hi""` and `'it's'` they are not.
  const inner = rest.slice(0, -1);
  const quotesFirstWords = new RegExp(`^[^${closing}]*[^\\s${closing}]${closing}[\\s,.:;]`).test(inner);
  if (!rest.endsWith(closing) || quotesFirstWords) {
    return {
      cause: opening === closing ? 'text-after-quote' : causeInPlainText(value),
      quoted: quote(value),
    };
  }
  if (opening !== closing) return { cause: 'curly-quotes', quoted: quote(inner) };
  if (!inner.includes(closing)) {
    return /\\[\\n]/.test(inner) ? null : { cause: 'backslash', quoted: quote(inner) };
  }
  const hasEscapes = opening === '"' ? inner.includes('\\') : inner.includes("''");
  return hasEscapes ? null : { cause: 'nested-quote', quoted: quote(inner) };
}

function causeInPlainText(value: string): QuotingCause {
  if (RESERVED_START.test(value)) return 'reserved-start';
  if (/:(\s|$)/.test(value)) return 'colon';
  return /\s#/.test(value) ? 'comment' : 'not-plain';
}
