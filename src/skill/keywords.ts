// A pattern with dozens of alternatives tries each at every character. This looks each character up in one table.

const HASH_BITS = 15;
const BITS_PER_UNIT = 5;
const HASH_MASK = (1 << HASH_BITS) - 1;
const PAIR_MASK = (1 << (2 * BITS_PER_UNIT)) - 1;
/** The five low bits of an ASCII letter are the same in both cases. */
const UNIT_MASK = (1 << BITS_PER_UNIT) - 1;

/** Finds any of many strings in a text, whatever the case of their ASCII letters. Each has at least two characters. */
export class Keywords {
  private readonly isEnding = new Uint8Array(1 << HASH_BITS);
  /** The lengths of the keywords, by the hash of their last three characters. */
  private readonly lengths = new Map<number, Set<number>>();
  /** By the hash of a keyword's first two characters and its length. Spares most near misses a new string. */
  private readonly isOpening = new Uint8Array(1 << HASH_BITS);
  private readonly words: ReadonlySet<string>;

  constructor(words: Iterable<string>) {
    this.words = new Set(Array.from(words, (word) => word.toLowerCase()));
    for (const word of this.words) {
      this.isOpening[openingAt(word, 0, word.length)] = 1;
      for (const hash of endingsOf(word)) {
        this.isEnding[hash] = 1;
        this.lengths.set(hash, (this.lengths.get(hash) ?? new Set<number>()).add(word.length));
      }
    }
  }

  /** The offset of the last character of the first keyword from `from` on, or -1. */
  search(text: string, from: number = 0): number {
    const { isEnding } = this;
    let hash = 0;
    for (let index = from; index < text.length; index++) {
      hash = hashOn(hash, text.charCodeAt(index));
      if (isEnding[hash] === 1 && this.endsAt(text, index + 1, hash)) return index;
    }
    return -1;
  }

  private endsAt(text: string, end: number, hash: number): boolean {
    for (const length of this.lengths.get(hash) ?? []) {
      if (length > end || this.isOpening[openingAt(text, end - length, length)] === 0) continue;
      if (this.words.has(text.slice(end - length, end).toLowerCase())) return true;
    }
    return false;
  }
}

function hashOn(hash: number, unit: number): number {
  return ((hash << BITS_PER_UNIT) | (unit & UNIT_MASK)) & HASH_MASK;
}

function openingAt(text: string, start: number, length: number): number {
  return hashOn(hashOn(length, text.charCodeAt(start)), text.charCodeAt(start + 1));
}

/** Any character may stand before a word of two. */
function endingsOf(word: string): number[] {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = hashOn(hash, word.charCodeAt(index));
  if (word.length > 2) return [hash];
  return Array.from({ length: UNIT_MASK + 1 }, (_, unit) => (unit << (2 * BITS_PER_UNIT)) | (hash & PAIR_MASK));
}
