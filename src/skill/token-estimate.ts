// Gives the number that tokenx gives, several times faster: ASCII is counted here, without making a string for each
// word, and only the words with other characters are handed over. A property test holds the two together.
import { estimateTokenCount } from 'tokenx';
import { codeUnitsOf } from './code-units.js';

const [SPACE, MARK, LOWER, DIGIT, OTHER, WIDE] = [1, 2, 4, 8, 16, 32];
const NEWLINE = 10;
const MARKS = /[.,!?;(){}[\]<>:/\\|@#$%^&*+=`~_"-]/;
const WIDE_MARKS =
  /[\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u30FB\uFF01-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF40\uFF5B-\uFF65]/;
const MOST_WORDS_KEPT = 10_000;

/** By code unit, filled in as each is met. */
const classes = new Uint8Array(0x10000);
const wideWords = new Map<string, number>();

export function estimateTokens(text: string): number {
  const units = codeUnitsOf(text);
  let tokens = 0;
  for (let start = 0, end = 1; start < units.length; start = end++) {
    let seen = classOf(units[start] ?? 0);
    const continuing = seen === SPACE || seen === MARK ? seen : LOWER | DIGIT | OTHER | WIDE;
    for (; end < units.length; end++) {
      const next = classOf(units[end] ?? 0);
      if ((next & continuing) === 0) break;
      seen |= next;
    }
    if (seen === SPACE) tokens += ofSpace(units, start, end);
    else if (seen & WIDE) tokens += ofWideWord(text.slice(start, end));
    else tokens += ofAscii(seen, end - start);
  }
  return tokens;
}

function classOf(unit: number): number {
  return classes[unit] || (classes[unit] = classify(String.fromCharCode(unit)));
}

function classify(character: string): number {
  if (/\s/.test(character)) return SPACE;
  if (character >= '\x80') return WIDE;
  if (MARKS.test(character)) return MARK;
  if (/\d/.test(character)) return DIGIT;
  return /[a-z]/.test(character) ? LOWER : OTHER;
}

function ofAscii(seen: number, length: number): number {
  if (seen === DIGIT) return Math.ceil(length / 3);
  if (seen === MARK) return Math.ceil(length / 6);
  return seen === LOWER && length <= 8 ? 1 : Math.ceil(length / 7);
}

/** Spaces are free. A line end joins the mark before it, unless an indent or a blank line follows. */
function ofSpace(units: Uint16Array, start: number, end: number): number {
  for (let index = start; index < end - 1; index++) if (units[index] === NEWLINE) return 1;
  if (units[end - 1] !== NEWLINE) return 0;
  if (start === 0) return 1;
  const previous = units[start - 1] ?? 0;
  const before = classOf(previous);
  return before === MARK || (before === WIDE && WIDE_MARKS.test(String.fromCharCode(previous))) ? 0 : 1;
}

/** Most are arrows, dashes and the lines of drawings, which repeat. */
function ofWideWord(word: string): number {
  if (word.length > 4) return estimateTokenCount(word);
  if (wideWords.size > MOST_WORDS_KEPT) wideWords.clear();
  const tokens = wideWords.get(word) ?? estimateTokenCount(word);
  wideWords.set(word, tokens);
  return tokens;
}
