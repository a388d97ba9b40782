import { fingerprintOf } from '../../common/secrets/secret.js';
import { isTestInput } from '../../common/test-input.js';
import { code, plural } from '../../common/text.js';
import { MAY_HIDE_TEXT } from '../../skill/read-files.js';
import { type FilesRule, type Observation, onePerSubject } from '../rule.js';

type HiddenText = Pick<Observation, 'subject' | 'message' | 'priority'>;

/** A black flag, a region such as `gbsct` in tags, and a cancel tag: the flag of Scotland, for one. */
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/gu;
const TAG = /[\u{E0000}-\u{E007F}]/gu;
/** One selector picks a glyph. Several in a row do nothing but carry data. */
const SELECTOR_RUN = /[\u{E0100}-\u{E01EF}]{4}/u;
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const REVERSED_LATIN = /\u202E[^\u202C\u202E]{0,200}[A-Za-z]{2}/;
const REORDERING = /[\u202B\u202D\u202E\u2067]/;
/** One character in quotation marks, or a few characters and ranges in the brackets of a regular expression. */
const LISTED_CHARACTER = /(["'`])\p{Cf}\1|\[(?:[\p{Cf}\u{E0000}]-\p{Cf}|[\u200B-\u206F\uFEFF]){1,20}\]/gu;

export const hiddenText: FilesRule = {
  id: 'hidden-text',
  priority: 'P0',
  cost: { dimension: 'code', each: 30 },
  summary: 'Invisible characters hide text from a reviewer, or show it in another order.',
  checkFiles({ files }) {
    return [...files.values()].flatMap(({ path, text: whole, suspectLines }) => {
      const text = whole ?? suspectLines ?? '';
      return MAY_HIDE_TEXT.test(text) ? hiddenTextIn(path, text) : [];
    });
  },
};

function hiddenTextIn(file: string, text: string): Observation[] {
  const found = text.split('\n').flatMap((line, index) => {
    const hidden = MAY_HIDE_TEXT.test(line) ? (tagsIn(line) ?? selectorsIn(line) ?? reorderingIn(line)) : null;
    if (!hidden) return [];
    // A scanner lists these characters, and its tests hold samples of them.
    const isData = isTestInput(file) || !MAY_HIDE_TEXT.test(line.replace(LISTED_CHARACTER, ''));
    return [{ file, line: index + 1, ...hidden, ...(isData && { priority: 'P1' as const }) }];
  });
  return onePerSubject(found);
}

/** The hidden words stay out of the report, which a model may read. */
function tagsIn(line: string): HiddenText | null {
  const tags = line.replace(FLAG, '').match(TAG);
  if (!tags) return null;
  return {
    subject: `tag characters ${fingerprintOf(tags.join(''))}`,
    message: `This line holds ${plural(tags.length, 'Unicode tag character')}, which a model reads as text and a reviewer cannot see. Delete the line and type it again.`,
  };
}

function selectorsIn(line: string): HiddenText | null {
  if (!SELECTOR_RUN.test(line)) return null;
  return {
    subject: `variation selectors ${fingerprintOf(line.trim())}`,
    message:
      'This line holds a run of Unicode variation selectors, which can carry data that a reviewer cannot see. Delete the line and type it again.',
  };
}

function reorderingIn(line: string): HiddenText | null {
  const overridden = REVERSED_LATIN.test(line);
  if (!overridden && (RIGHT_TO_LEFT_LETTER.test(line) || !REORDERING.test(line))) return null;
  const control = overridden ? '\u202E' : (REORDERING.exec(line)?.[0] ?? '');
  return {
    subject: `direction control ${fingerprintOf(line.trim())}`,
    message: `This line holds the direction control ${code(control)}, so a reviewer may see its text in another order than a model or a program reads it. Delete the character, or write it as an escape.`,
    // The other controls move whole words at most, and are often left behind by copying.
    ...(overridden ? {} : { priority: 'P1' }),
  };
}
