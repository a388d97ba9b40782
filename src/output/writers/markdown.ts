// The Markdown writer. The exported helpers take and give Markdown, for the bot's texts that have raw Markdown in them.
import { code } from '../../common/text.js';
import {
  blocksOf,
  type Column,
  columnText,
  type Content,
  type ContentBlock,
  type Table,
  type Text,
  type TextWriter,
  visibleLine,
  writeText,
} from '../document.js';

export const ICONS = { pass: '✅', warn: '⚠️', fail: '❌', info: 'ℹ️', quiet: '➖' };

const ZERO_WIDTH_SPACE = '\u200B';
const MARKUP = /[\\`*_[\]~$#]|^[-+=]|(?<=^\d{1,9})[.)](?= )/g;
/** GitHub looks for mentions, references, emoji and bare links after it removes escapes, so these must be split. */
const AUTOLINK_START = /@|#(?=\d)|(?<![a-z\d])GH-(?=\d)|:(?=[a-z/+\\-]|\d+:)|www(?=\.)/gi;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const WRITER: TextWriter = {
  form: 'markdown',
  lineBreak: '<br>',
  icons: ICONS,
  plain: (text) =>
    text
      .replace(AUTOLINK_START, `$&${ZERO_WIDTH_SPACE}`)
      .replace(MARKUP, '\\$&')
      .replace(/[&<>]/g, (character) => ENTITIES[character] ?? ''),
  code: (text) => mono(text, Infinity),
  path: mono,
  styled(written, style) {
    if (style === 'strong') return `**${written}**`;
    if (style === 'small') return `<sub>${written}</sub>`;
    if (style === 'added') return `<ins>${written}</ins>`;
    if (style === 'removed') return `<del>${written}</del>`;
    return style === 'no-wrap' ? written.replaceAll(' ', '&nbsp;') : written;
  },
  link,
};

/** The result has no line break at its end. `level` is that of the heading above the content. */
export function toMarkdown(content: Content, level: number = 0): string {
  return paragraphs(...blocksOf(content).map((block) => writeBlock(block, level)));
}

function writeBlock(block: ContentBlock, level: number): string {
  const heading = (depth: number, title: Text): string => `${'#'.repeat(depth)} ${message(title)}`;
  switch (block.kind) {
    case 'paragraph':
      return message(block.text);
    case 'list':
      return block.items.map((item) => `- ${message(item)}`).join('\n');
    case 'table':
      return table(block);
    case 'code':
      return fenced(block.language, block.lines.map(visibleLine));
    case 'side-by-side':
      return sideBySide(block.columns);
    case 'quote':
      return `${block.alert ? `[!${block.alert}]\n` : ''}${toMarkdown(block.body, level)}`.replace(/^/gm, '> ');
    case 'section':
      return paragraphs(heading(level + 1, block.title), toMarkdown(block.body, level + 1));
    case 'folded':
      return folded(block.title, toMarkdown(block.body, level));
    case 'page': {
      const footer = block.footer ? WRITER.styled(message(block.footer), 'small') : '';
      return paragraphs(heading(block.level, block.title), toMarkdown(block.body, block.level), footer);
    }
  }
}

/** GitHub shows the text as it is, with no markup, mention, issue reference, emoji or link that we did not ask for. */
export function message(text: Text): string {
  return writeText(text, WRITER);
}

/** A code span. `<!--` is split even here, because the bot looks for its markers in the Markdown source. */
function mono(text: string, maxLength?: number): string {
  return code(text, maxLength).replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`);
}

export function link(label: string, url: string): string {
  const percentEncode = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `[${label}](${url.replace(/[ \t\n\r()<>|\\`]/g, percentEncode)})`;
}

function table({ header, rows }: Table): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header.map(message), header.map(() => '---'), ...rows.map((row) => row.map(message))].map(line).join('\n');
}

/** A Markdown table would centre the shorter text. The empty lines make GitHub read each cell as Markdown. */
function sideBySide(columns: readonly Column[]): string {
  const width = Math.floor(100 / columns.length);
  const titles = columns.map(({ title }) => `<th width="${width}%">${title}</th>`);
  const cells = columns.map((column) => `<td valign="top">\n\n${message(columnText(column))}\n\n</td>`);
  return `<table>\n<tr>${titles.join('')}</tr>\n<tr>${cells.join('')}</tr>\n</table>`;
}

/** `summary` is HTML, so it must be our own words. Empty if the body is. */
export function folded(summary: string, body: string): string {
  return body && `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** The fence is longer than any run of backticks in the lines, so they cannot end the block. */
export function fenced(language: string, lines: readonly string[]): string {
  const text = lines.join('\n');
  const fence = '`'.repeat((text.match(/`+/g) ?? []).reduce((max, run) => Math.max(max, run.length), 2) + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function paragraphs(...parts: readonly string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}
