import { visible } from '../common/text.js';

/** Rewrites a message, whose code stands between backticks, for one medium. */
export function formatMessage(
  message: string,
  style: { text: (text: string) => string; code: (text: string) => string },
): string {
  return visible(message)
    .split(/`([^`]+)`/)
    .map((part, index) => (index % 2 === 0 ? style.text(part) : style.code(part)))
    .join('');
}

/** A message on one line, with nothing in it that a terminal would act on. */
export function plainText(message: string): string {
  return visible(message);
}
