// Gives the number that tokenx gives, several times faster: ASCII is counted here, without making a string for each
// word, and only the words with other characters are handed over. A property test holds the two together.
import { estimateTokenCount } from 'tokenx';
import { codeUnitsOf } from '../common/code-units.js';

const SPACE = 1;
const MARK = 2;
const LOWER = 4;
const DIGIT = 8;
const OTHER = 16;
const WIDE = 32;
const NEWLINE = 0x0a;
const BLANK = 0x20;
const LONGEST_COMMON_WORD = 8;
const MARKS = /[.,!?;(){}[\]<>:/\\|@#$%^&*+=`~_"-]/;
const WIDE_MARKS =
  /[\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u30FB\uFF01-\uFF0F\uFF1A-\uFF20\uFF3B-\uFF40\uFF5B-\uFF65]/;
const MOST_WORDS_KEPT = 10_000;

const WIDE_SPACES =
  '\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF';

const CLASS_OF_UNIT = new Uint8Array(0x10000).fill(WIDE);
for (let unit = 0; unit < 0x80; unit++) CLASS_OF_UNIT[unit] = classOfAscii(String.fromCharCode(unit));
for (const space of WIDE_SPACES) CLASS_OF_UNIT[space.charCodeAt(0)] = SPACE;
const wideWords = new Map<string, number>();

export function estimateTokens(text: string): number {
  const units = codeUnitsOf(text);
  const { length } = units;
  const classes = CLASS_OF_UNIT;
  let tokens = 0;
  for (let start = 0, end = 1; start < length; start = end++) {
    let seen = classes[units[start] ?? 0] ?? 0;
    const continuing = seen === SPACE || seen === MARK ? seen : LOWER | DIGIT | OTHER | WIDE;
    for (; end < length; end++) {
      const next = classes[units[end] ?? 0] ?? 0;
      if ((next & continuing) === 0) break;
      seen |= next;
    }
    if (seen === LOWER && end - start <= LONGEST_COMMON_WORD) tokens++;
    else if (seen === SPACE) tokens += ofSpace(units, start, end);
    else if (seen & WIDE) tokens += ofWideWord(text.slice(start, end));
    else tokens += Math.ceil((end - start) / (seen === DIGIT ? 3 : seen === MARK ? 6 : 7));
    // Every other piece is one blank, which is free.
    if (end + 1 < length && units[end] === BLANK && classes[units[end + 1] ?? 0] !== SPACE) end++;
  }
  return tokens;
}

function classOfAscii(character: string): number {
  if (/\s/.test(character)) return SPACE;
  if (MARKS.test(character)) return MARK;
  if (/\d/.test(character)) return DIGIT;
  return /[a-z]/.test(character) ? LOWER : OTHER;
}

/** Spaces are free. A line end joins the mark before it, unless an indent or a blank line follows. */
function ofSpace(units: Uint16Array, start: number, end: number): number {
  for (let index = start; index < end - 1; index++) if (units[index] === NEWLINE) return 1;
  if (units[end - 1] !== NEWLINE) return 0;
  if (start === 0) return 1;
  const previous = units[start - 1] ?? 0;
  const before = CLASS_OF_UNIT[previous];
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
