// In output, a secret may be escaped, wrapped, truncated, in lower case or in UTF-16. So values are
// compared by their letters and digits alone, and only those are replaced, which keeps the length and the syntax.

/** Skips a whole backslash escape. Keeps a double quote, so that no match crosses the end of a JSON string. */
const IGNORED = /\\(?:u[\da-fA-F]{4}|[\\bfnrt])|[^A-Za-z\d"\\]+|\\/g;
const ESCAPE_OR_KEPT = /\\(?:u[\da-fA-F]{4}|[\\bfnrt])|([A-Za-z\d"]+)/g;

/** Values are indexed by pieces of this many letters, so none may be shorter. */
export const MIN_LETTERS = 6;
/** With a piece at every third letter, any eight letters of a value hold a whole piece. */
const PIECE_STEP = 3;
/** Tokens of one issuer share long stretches. Each is still found by its other pieces. */
const MAX_VALUES_PER_PIECE = 8;

interface Replacement {
  /** Both are letters and digits alone, and equally long. */
  readonly from: string;
  readonly to: string;
  /** Whether a part of the value counts as a match. Only for random values: part of a chosen password may be a word. */
  readonly matchesParts: boolean;
  /** Can reject a match, given its offsets in the text. */
  readonly accepts?: (text: string, start: number, end: number) => boolean;
}

interface ValuePiece {
  readonly replacement: Replacement;
  readonly lowerCase: string;
  readonly offset: number;
}

interface ValueMatch {
  readonly start: number;
  readonly to: string;
  readonly accepts: Replacement['accepts'];
}

export function lettersOf(value: string): string {
  return value.replace(/[^A-Za-z\d]+/g, '');
}

/** Replaces any number of values in one pass over a text. */
export class Replacer {
  readonly #pieces = new Map<string, ValuePiece[]>();

  add(replacement: Replacement): this {
    const lowerCase = replacement.from.toLowerCase();
    const last = lowerCase.length - MIN_LETTERS;
    for (let step = 0; step < last + PIECE_STEP; step += PIECE_STEP) {
      const offset = Math.min(step, last);
      const key = lowerCase.slice(offset, offset + MIN_LETTERS);
      const pieces = this.#pieces.get(key) ?? [];
      if (pieces.length < MAX_VALUES_PER_PIECE) this.#pieces.set(key, [...pieces, { replacement, lowerCase, offset }]);
    }
    return this;
  }

  replaceIn(text: string): string {
    if (this.#pieces.size === 0) return text;
    const letters = text.replace(IGNORED, '');
    const matches = this.#matchesIn(letters, acceptedIn(text));
    if (matches.length === 0) return text;
    const replaced = Buffer.from(letters, 'latin1');
    for (const { start, to } of matches) replaced.write(to, start, 'latin1');
    let next = 0;
    return text.replace(ESCAPE_OR_KEPT, (escape, kept?: string) =>
      kept === undefined ? escape : replaced.toString('latin1', next, (next += kept.length)),
    );
  }

  #matchesIn(letters: string, isAccepted: (match: ValueMatch) => boolean): ValueMatch[] {
    const lowerCase = letters.toLowerCase();
    const matches: ValueMatch[] = [];
    let covered = 0;
    for (let at = 0; at + MIN_LETTERS <= letters.length; at++) {
      for (const piece of this.#pieces.get(lowerCase.slice(at, at + MIN_LETTERS)) ?? []) {
        const match = matchAround(piece, at, letters, lowerCase);
        if (match === null || match.start + match.to.length <= covered || !isAccepted(match)) continue;
        matches.push(match);
        covered = match.start + match.to.length;
      }
      // The next piece to try is the first that reaches past the match.
      at = Math.max(at, covered - MIN_LETTERS);
    }
    return matches;
  }
}

/** The offsets of the letters are computed only if a match needs them. */
function acceptedIn(text: string): (match: ValueMatch) => boolean {
  let offsets: Uint32Array | undefined;
  return ({ start, to, accepts }) => {
    if (!accepts) return true;
    offsets ??= offsetsOfLetters(text);
    return accepts(text, offsets[start] ?? 0, (offsets[start + to.length - 1] ?? 0) + 1);
  };
}

function offsetsOfLetters(text: string): Uint32Array {
  const offsets = new Uint32Array(text.length);
  let next = 0;
  for (const { 1: kept = '', index } of text.matchAll(ESCAPE_OR_KEPT)) {
    for (let offset = 0; offset < kept.length; offset++) offsets[next++] = index + offset;
  }
  return offsets;
}

/** Extends the piece found at `at` in both directions, while the text and the value agree. */
function matchAround(piece: ValuePiece, at: number, letters: string, lowerCase: string): ValueMatch | null {
  const { from, to, matchesParts, accepts } = piece.replacement;
  const shift = at - piece.offset;
  let [first, end] = [piece.offset, piece.offset + MIN_LETTERS];
  while (first > 0 && piece.lowerCase[first - 1] === lowerCase[shift + first - 1]) first--;
  while (end < from.length && piece.lowerCase[end] === lowerCase[shift + end]) end++;

  const found = letters.slice(shift + first, shift + end);
  const isExact = found === from.slice(first, end);
  const isWhole = found.length === from.length;
  if (!(matchesParts ? isWhole || isNoCoincidence(found, isExact) : isWhole && isExact)) return null;
  const part = to.slice(first, end);
  return {
    start: shift + first,
    accepts,
    to: isExact ? part : /[a-z]/.test(found) ? part.toLowerCase() : part.toUpperCase(),
  };
}

/** Whether a part of a random value is unlikely to be a word, a number, or a stretch of some hash. */
function isNoCoincidence(part: string, isExact: boolean): boolean {
  if (!/[a-z]/i.test(part)) return false;
  const isMixed = /\d|[A-Z]{2}[a-z]|[a-z][A-Z][a-z]?[A-Z]/.test(part);
  if (!isMixed) return part.length >= 16;
  return part.length >= (isExact && /[^\da-f]/i.test(part) ? 8 : 12);
}
