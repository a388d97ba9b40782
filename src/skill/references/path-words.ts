import { KNOWN_EXTENSION, KNOWN_FILE } from './file-kinds.js';

export interface PathWord {
  readonly start: number;
  readonly text: string;
}

export const LONGEST_PATH = 400;

// Letters of all common scripts, as ranges: `\p{L}` would make the search several times slower.
const WIDE_LETTERS = '\\u00C0-\\u1FFF\\u3040-\\u30FA\\u30FC-\\uD7FF';
const LETTER = `[\\w.~@$%+*/\\\\${WIDE_LETTERS}-]`;
const VARIABLE = '\\{\\{[^{}\\n]{1,60}\\}\\}|\\{[^{}\\n"]{1,80}\\}';
const BLANK = '<(?!/)[^<>\\n="]{1,60}>(?=[/\\\\._-])|(?<=[/_-])<[^<>\\n]{1,60}>|\\[[\\w -]{1,40}\\](?=[/.]\\w)';
const JOINT = '(?<=\\b[A-Z]):(?=[/\\\\])|(?<=\\$env):|(?<=[\\w}])"(?=/)';
const WORD = new RegExp(
  `\\b[a-z]{2,10}://[^\\s<>"'\`)]*|(?:${LETTER}|${VARIABLE}|${BLANK}|${JOINT}){3,${LONGEST_PATH}}`,
  'g',
);

/** A slash that is more than "and/or": after a folder that skills have, a variable or a dot, or at the end of a word. */
const TELLING_SLASH =
  /\/(?:(?<=(?:references?|scripts?|assets|templates?|examples?|resources|rules|skills|bin|[.}>A-Z]"?)\/)|(?<=\w\/)(?![\w/]))/;
const PRODUCT_NAME = /^[A-Z][a-z\d]*\.js$/;
const WIDE_LETTER = new RegExp(`[${WIDE_LETTERS}]`);
// Chinese and Japanese put no space around a path.
const WORDS_BEFORE = new RegExp(`^[^/]*[${WIDE_LETTERS}]\\**(?=[\\w.\${~-]+\\}?/)`);
const WORDS_AFTER = new RegExp(`(?<=\\.[A-Za-z]\\w{0,7}\\**)[${WIDE_LETTERS}].*`);
const MARKS_BEFORE = /^(?:\*{1,3}(?![./])|\*{2,3}(?=\.{1,2}\/)|@|_{1,2}(?=.*_\.?$))+/;
const MARKS_AFTER = /(?:(?<=\.\w{1,8})[*_\\]{1,4}\.?|(?<=\/)\*\*|(?<=[^./])\.{1,3}|(?<=\w\/)\.)$/;

/** A quick test that spares most text a closer reading. */
export function mayHoldPath(text: string): boolean {
  return KNOWN_EXTENSION.test(text) || (text.includes('/') && TELLING_SLASH.test(text)) || text.includes(' -m ');
}

/** The words of a text that have a slash or end like a file's name, less emphasis and punctuation. No URLs. */
export function findPathWords(text: string): PathWord[] {
  const words: PathWord[] = [];
  // `matchAll` would copy the pattern on each call.
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const { 0: run, index } = match;
    if (!/[./]/.test(run) || run.includes('://') || run.length >= LONGEST_PATH) continue;
    const unspaced = WIDE_LETTER.test(run) ? run.replace(WORDS_BEFORE, '').replace(WORDS_AFTER, '') : run;
    const word = unspaced.replace(MARKS_BEFORE, '').replace(MARKS_AFTER, '');
    if (!word.includes('/') && (!KNOWN_FILE.test(word) || PRODUCT_NAME.test(word))) continue;
    words.push({ start: index + run.indexOf(word), text: word });
  }
  return words;
}
