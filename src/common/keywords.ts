// A pattern with dozens of alternatives tries each at every character. This looks each character up in one table.
import { codeUnitsOf } from './code-units.js';

const HASH_BITS = 15;
const BITS_PER_UNIT = 5;
const HASH_MASK = (1 << HASH_BITS) - 1;
const PAIR_MASK = (1 << (2 * BITS_PER_UNIT)) - 1;
/** The five low bits of an ASCII letter are the same in both cases. */
const UNIT_MASK = (1 << BITS_PER_UNIT) - 1;
const CASE_BIT = 1 << BITS_PER_UNIT;

export interface KeywordMatch {
  readonly start: number;
  /** In lower case. */
  readonly word: string;
}

/** Finds any of many strings in a text, whatever the case of their ASCII letters. Each has at least two characters. */
export class Keywords {
  /** By the hash of a keyword's last three characters, where `lengths` has its length. Zero for no keyword. */
  private readonly endings = new Uint16Array(1 << HASH_BITS);
  private readonly lengths: number[][] = [[]];
  /** By the hash of a keyword's first two characters and its length. Spares most near misses a new string. */
  private readonly isOpening = new Uint8Array(1 << HASH_BITS);
  private readonly words: ReadonlySet<string>;

  constructor(words: Iterable<string>) {
    this.words = new Set(Array.from(words, (word) => word.toLowerCase()));
    for (const word of this.words) {
      const units = codeUnitsOf(word);
      this.isOpening[openingAt(units, 0, word.length)] = 1;
      for (const hash of endingsOf(units)) {
        const lengths = this.lengths[(this.endings[hash] ||= this.lengths.push([]) - 1)];
        if (!lengths?.includes(word.length)) lengths?.push(word.length);
      }
    }
  }

  /** Every occurrence, in the order in which they end. */
  findIn(text: string): KeywordMatch[] {
    const { endings, lengths, isOpening, words } = this;
    const units = codeUnitsOf(text);
    const matches: KeywordMatch[] = [];
    let hash = 0;
    for (let index = 0; index < units.length; index++) {
      hash = hashOn(hash, units[index] ?? 0);
      const ending = endings[hash] ?? 0;
      if (ending === 0) continue;
      for (const length of lengths[ending] ?? []) {
        const start = index + 1 - length;
        if (start < 0 || isOpening[openingAt(units, start, length)] === 0) continue;
        const word = text.slice(start, index + 1).toLowerCase();
        if (words.has(word)) matches.push({ start, word });
      }
    }
    return matches;
  }
}

function hashOn(hash: number, unit: number): number {
  return ((hash << BITS_PER_UNIT) | (unit & UNIT_MASK)) & HASH_MASK;
}

function openingAt(units: Uint16Array, start: number, length: number): number {
  // All their bits count here, or a Chinese word would pass for a common pair of letters.
  return (((units[start] ?? 0) | CASE_BIT) * 523 + ((units[start + 1] ?? 0) | CASE_BIT) * 37 + length) & HASH_MASK;
}

/** Any character may stand before a word of two. */
function endingsOf(word: Uint16Array): number[] {
  const hash = word.reduce(hashOn, 0);
  if (word.length > 2) return [hash];
  return Array.from({ length: UNIT_MASK + 1 }, (_, unit) => (unit << (2 * BITS_PER_UNIT)) | (hash & PAIR_MASK));
}
