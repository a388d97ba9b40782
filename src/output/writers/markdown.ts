// The Markdown writer. The bot also builds its short replies from the exported helpers, which take and give Markdown.
import { code } from '../../common/text.js';
import { type ContentBlock, blocksOf, type Content, limited, type Text } from '../document.js';
import { type TextWriter, visibleLine, writeText } from '../document.js';

export const ICONS = { pass: '✅', warn: '⚠️', fail: '❌', info: 'ℹ️', quiet: '➖' };

const ZERO_WIDTH_SPACE = '\u200B';
const MARKUP = /[\\`*_[\]~$#]|^[-+=]|(?<=^\d{1,9})[.)](?= )/g;
/** GitHub looks for mentions, references, emoji and bare links after it removes escapes, so these must be split. */
const AUTOLINK_START = /@|#(?=\d)|\bGH-(?=\d)|:(?=[a-z/+\\-]|\d+:)|\bwww(?=\.)/gi;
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
      return bullets(block.items.map(message));
    case 'table':
      return table(
        block.header.map(message),
        block.rows.map((row) => row.map(message)),
      );
    case 'code':
      return fenced(block.language, block.lines.map(visibleLine));
    case 'quote':
      return `${block.alert ? `[!${block.alert}]\n` : ''}${toMarkdown(block.body, level)}`.replace(/^/gm, '> ');
    case 'section':
      return section(heading(level + 1, block.title), toMarkdown(block.body, level + 1));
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
export function mono(text: string, maxLength?: number): string {
  return code(text, maxLength).replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`);
}

export function link(label: string, url: string | undefined): string {
  const percentEncode = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return url === undefined ? label : `[${label}](${url.replace(/[ \t\n\r()<>|\\`]/g, percentEncode)})`;
}

/** Empty if there are no rows. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

export function bullets(items: readonly string[], max: number = Infinity): string {
  return limited(items, max)
    .map((item) => `- ${item}`)
    .join('\n');
}

/** `summary` is HTML, so it must be our own words. Empty if the body is. */
export function folded(summary: string, body: string): string {
  return body && `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Empty if the body is. */
export function section(heading: string, body: string): string {
  return body && `${heading}\n\n${body}`;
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
