// Finds a quotation by its words alone, since a model seldom copies marks and spacing exactly.
import { memoize, memoizeWeakly } from '../../../common/collections.js';
import type { Instructions, Quotation } from './types.js';
import { type Passage, passagesOf, UNSPACED, unwrapped } from './passages.js';

/** A place that has the words, widened to whole sentences, rows and lines of code. */
export interface Match {
  readonly quotation: Quotation;
  readonly passages: readonly Passage[];
  /** Whether nothing had to be added to widen it. */
  readonly isWhole: boolean;
}

/** A passage, or one line of a code block. `start` and `end` are offsets in the index's `words`. */
interface Piece {
  readonly passage: Passage;
  readonly line: number;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A few letters are enough only if they are a whole sentence, such as "No emoji". */
const MIN_LETTERS = { whole: 6, part: 12 };
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}]){1,200}`, 'gu');
/** These may stand inside a word, as in "`input`s" and "don't". */
const MARK_IN_WORD = /[*`'’\u00AD\u200B]/g;
const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, 'gu');
const LINK_TARGET = /\](?:\([^()\n]{0,500}\)|\[[^[\]\n]{0,100}\])/g;
const MARKER_OF_LINE = /^[ \t>]{0,40}(?:\d{1,3}[.)]\s|(?:[-*+] )?\[[xX]\]|(?:```|~~~).*)/gm;
const MARKER_IN_LINE = /(?<=^|\s)\d{1,3}[.)]\s|```\w{0,20}/g;

/** The words in lower case, each followed by a space. In Chinese and Japanese each character is a word. */
export function fold(text: string): string {
  const words = text.replace(MARK_IN_WORD, '').normalize('NFKC').toLowerCase().match(WORD);
  return words ? `${words.join(' ')} ` : '';
}

interface Text {
  readonly text: string;
}

const spellingsOf = memoizeWeakly(({ text }: Text) => [unwrapped(text), ` ${fold(text)}`]);

/** Tests of whether a text has a literal: as it is written, and as whole words in any case. */
export function searchesFor(literal: string): ((within: Text | undefined) => boolean)[] {
  return spellingsOf({ text: literal }).flatMap((spelling, index) =>
    spelling.trim() === '' ? [] : (within) => Boolean(within && spellingsOf(within)[index]?.includes(spelling)),
  );
}

const indexOf = memoizeWeakly((instructions: Instructions) =>
  memoize((withTargets: boolean) => {
    const pieces: Piece[] = [];
    const parts = [' '];
    let length = 1;
    for (const passage of passagesOf(instructions)) {
      // No quotation runs from one file into the next.
      if (passage.file !== pieces.at(-1)?.passage.file) {
        parts.push('/ ');
        length += 2;
      }
      passage.text.split('\n').forEach((text, offset) => {
        const words = fold(withTargets ? text : text.replace(LINK_TARGET, ' '));
        if (words === '') return;
        pieces.push({ passage, line: passage.line + offset, text, start: length, end: length + words.length });
        parts.push(words);
        length += words.length;
      });
    }
    return { pieces, words: parts.join('') };
  }),
);

/** Every place that has the quotation, in order. They do not overlap. */
export function matchesOf(instructions: Instructions, quote: string): Match[] {
  const readings = new Set([quote, quote.replace(MARKER_OF_LINE, ''), quote.replace(MARKER_IN_LINE, ' ')]);
  for (const withTargets of [false, true]) {
    for (const reading of readings) {
      const words = fold(withTargets ? reading : reading.replace(LINK_TARGET, ' '));
      const letters = words.replace(UNSPACED_LETTER, '..').replaceAll(' ', '').length;
      if (letters < MIN_LETTERS.whole) continue;
      const isShort = letters < MIN_LETTERS.part || words.indexOf(' ') === words.length - 1;
      const isEnough = ({ isWhole, passages }: Match): boolean =>
        !isShort || (isWhole && passages.some(({ kind }) => kind !== 'heading'));
      const matches = placesOf(indexOf(instructions)(withTargets), words).filter(isEnough);
      if (matches.length > 0) return matches;
    }
  }
  return [];
}

/** A place where it is a whole instruction is likelier to be meant than one where it is part of another. */
export function bestOf(matches: readonly Match[]): Quotation | null {
  const whole = matches.find(({ isWhole, passages }) => isWhole && passages.at(-1)?.kind !== 'heading');
  return (whole ?? matches[0])?.quotation ?? null;
}

function placesOf({ pieces, words }: { pieces: readonly Piece[]; words: string }, wanted: string): Match[] {
  const matches: Match[] = [];
  let next = 0;
  for (let at = words.indexOf(` ${wanted}`); at !== -1;) {
    const [start, end] = [at + 1, at + 1 + wanted.length];
    while ((pieces[next]?.end ?? Infinity) <= start) next++;
    const from = next;
    while ((pieces[next]?.start ?? Infinity) < end) next++;
    const covered = pieces.slice(from, next);
    const [first, last] = [covered[0], covered.at(-1)];
    if (!first || !last) break;
    const gapBefore = (index: number): string =>
      index === 0 ? '' : covered[index]?.passage.kind === 'sentence' ? ' ' : '\n';
    const text = covered.map((piece, index) => gapBefore(index) + piece.text.trimEnd()).join('');
    matches.push({
      quotation: { file: first.passage.file, line: first.line, text: text.trim() },
      passages: [...new Set(covered.map(({ passage }) => passage))],
      isWhole: first.start === start && last.end === end,
    });
    at = words.indexOf(` ${wanted}`, last.end - 1);
  }
  return matches;
}
