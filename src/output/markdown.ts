// Everything that comes from a skill, a config or a model reaches Markdown through `text`, `mono` or `message`.
import { code, visible } from '../common/text.js';
import { formatMessage } from './messages.js';

const ZERO_WIDTH_SPACE = '\u200B';
const MARKUP = /[\\`*_[\]~$#]|^[-+=]|(?<=^\d{1,9})[.)](?= )/g;
/** GitHub finds mentions, references, emoji and bare links after the escapes are gone, so these must be split. */
const AUTOLINK_START = /@|#(?=\d)|\bGH-(?=\d)|:(?=[a-z/+\\-]|\d+:)|\bwww(?=\.)/gi;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Plain text that GitHub renders as it is: no markup, mention, issue reference, emoji or link. */
export function text(plain: string): string {
  return visible(plain)
    .replace(AUTOLINK_START, `$&${ZERO_WIDTH_SPACE}`)
    .replace(MARKUP, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? '');
}

/** A code span. Even there a comment's opening is broken, since markers are looked for in the source. */
export function mono(plain: string, length?: number): string {
  return code(plain, length).replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`);
}

/** One of our messages, in which backticks mark code. */
export function message(source: string): string {
  return formatMessage(source, { text, code: (part) => mono(part, Infinity) });
}

/** `label` is Markdown already. */
export function link(label: string, url: string | undefined): string {
  const percentEncode = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return url === undefined ? label : `[${label}](${url.replace(/[ \t\n\r()<>|\\`]/g, percentEncode)})`;
}

/** Cells are Markdown already. Nothing is shown for no rows. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

export function bullets(items: readonly string[], most: number = Infinity): string {
  const rest = items.length > most ? [`… and ${(items.length - most).toLocaleString('en-US')} more`] : [];
  return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n');
}

/** `summary` is HTML, so it must be our own words. Nothing is shown for an empty body. */
export function folded(summary: string, body: string): string {
  return body && `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Nothing is shown for an empty body. */
export function section(heading: string, body: string): string {
  return body && `${heading}\n\n${body}`;
}

export function paragraphs(...parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}
