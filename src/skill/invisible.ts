/** Direction controls, and the code unit that starts both tags and the later variation selectors. */
const CHARACTERS = '\uDB40\u202B\u202D\u202E\u2067';
const PLAIN_LINE = new RegExp(`^[^${CHARACTERS}\\n]+$`, 'gm');

export const MAY_HIDE_TEXT = new RegExp(`[${CHARACTERS}]`);

/** Empties each line that cannot hide text, so that the others keep their numbers. */
export function suspectLinesOf(text: string): string {
  return MAY_HIDE_TEXT.test(text) ? text.replace(PLAIN_LINE, '') : '';
}
