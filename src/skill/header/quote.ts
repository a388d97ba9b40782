// Quotes a value that YAML cannot take as it was typed.
import { code } from '../../common/text.js';

const CLOSING_QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ['“', '”'],
  ['‘', '’'],
]);
const RESERVED_START = /^[*&!@`%[\]{},>|]/;

interface Quoting {
  /** Why it needs quotes, as a clause that follows "the value of `key`". */
  readonly cause: string;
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
    return { cause: 'opens a quote that is never closed', quoted: opening === closing ? value + closing : quote(rest) };
  }
  // In `"a" or "b"` the outer quotes are part of the text. In `"say "hi""` and `'it's'` they are not.
  const inner = rest.slice(0, -1);
  const quotesFirstWords = new RegExp(`^[^${closing}]*[^\\s${closing}]${closing}[\\s,.:;]`).test(inner);
  if (!rest.endsWith(closing) || quotesFirstWords) {
    return {
      cause: opening === closing ? 'goes on after its closing quote' : causeInPlainText(value),
      quoted: quote(value),
    };
  }
  if (opening !== closing) return { cause: 'is in curly quotes, which YAML takes for text', quoted: quote(inner) };
  if (!inner.includes(closing)) {
    const cause = 'has a backslash, which starts an escape inside double quotes';
    return /\\[\\n]/.test(inner) ? null : { cause, quoted: quote(inner) };
  }
  const hasEscapes = opening === '"' ? inner.includes('\\') : inner.includes("''");
  return hasEscapes ? null : { cause: 'has a quote inside its quotes', quoted: quote(inner) };
}

function causeInPlainText(value: string): string {
  if (RESERVED_START.test(value)) {
    return `starts with ${value.startsWith('`') ? 'a backtick' : code(value.charAt(0))}, which has a meaning in YAML`;
  }
  if (/:(\s|$)/.test(value)) return 'has a colon before a space or a line end, which YAML takes for a new key';
  return /\s#/.test(value) ? 'has ` #`, which starts a comment in YAML' : 'is not plain YAML text';
}
