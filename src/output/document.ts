// The document model. A result is described once, as blocks of text, and a writer gives it a form. Only writers escape.
import { visible } from '../common/text.js';

export type Tone = 'pass' | 'warn' | 'fail' | 'info' | 'quiet';
/** Markdown has no colours, so it shows a tone's text unchanged. */
type Style = Tone | 'strong' | 'small' | 'no-wrap' | 'added' | 'removed';
type Form = 'markdown' | 'terminal' | 'html';

/** A string is a message: plain text in which a pair of backticks marks code. The parts of a list run together. */
export type Text =
  | string
  | readonly Text[]
  | { readonly kind: 'literal' | 'path'; readonly text: string }
  | { readonly kind: 'styled'; readonly style: Style; readonly text: Text }
  | { readonly kind: 'link'; readonly url: string; readonly text: Text }
  | { readonly kind: 'only'; readonly form: Form; readonly text: Text }
  | { readonly kind: 'icon'; readonly tone: Tone }
  | { readonly kind: 'break' };

export type Row = readonly Text[];

export interface Table {
  readonly kind: 'table';
  readonly header: Row;
  readonly rows: readonly Row[];
  /** For a long last column. A terminal puts it below the rest of its row, and shows no header. */
  readonly stacked: boolean;
}

/** Someone else's text of several lines, under a title of ours. */
export interface Column {
  readonly title: string;
  readonly lines: readonly string[];
}

interface PageOptions {
  readonly title: Text;
  /** The level of the title's heading. */
  readonly level: number;
  /** A terminal prints the title after the body, where it stays on the screen, and folded blocks first. */
  readonly titleLast?: boolean;
  readonly footer?: Text;
}

export type ContentBlock =
  | Table
  | { readonly kind: 'paragraph'; readonly text: Text }
  | { readonly kind: 'list'; readonly items: readonly Text[] }
  | { readonly kind: 'code'; readonly language: string; readonly lines: readonly string[] }
  | { readonly kind: 'side-by-side'; readonly columns: readonly Column[] }
  | { readonly kind: 'quote'; readonly alert: 'NOTE' | 'WARNING' | null; readonly body: readonly ContentBlock[] }
  | { readonly kind: 'section'; readonly title: Text; readonly body: readonly ContentBlock[] }
  | { readonly kind: 'folded'; readonly title: string; readonly body: readonly ContentBlock[] }
  | ({ readonly kind: 'page'; readonly body: readonly ContentBlock[] } & PageOptions);

/** Blocks in order. A string is a paragraph. Null and the empty string show nothing. */
export type Content = ContentBlock | string | null | readonly Content[];

/** Someone else's text, in which a backtick is only a backtick. */
export const literal = (text: string): Text => ({ kind: 'literal', text });
/** Shown as code. A terminal prints it whole and without backticks, so that it can be clicked. */
export const filePath = (text: string): Text => ({ kind: 'path', text });
export const styled = (style: Style, text: Text): Text => (text === '' ? '' : { kind: 'styled', style, text });
export const strong = (text: Text): Text => styled('strong', text);
export const small = (text: Text): Text => styled('small', text);
export const linked = (text: Text, url?: string): Text => (url === undefined ? text : { kind: 'link', url, text });
/** For decoration, and for a fact that the other forms show elsewhere. */
export const only = (form: Form, text: Text): Text => ({ kind: 'only', form, text });
/** A tick, a warning sign or a cross, and a space. */
export const icon = (tone: Tone): Text => ({ kind: 'icon', tone });

/** Empty parts are left out. */
export function joined(parts: readonly Text[], separator: Text): Text {
  const shown = parts.filter((part) => part !== '');
  return shown.length === 0 ? '' : shown.map((part, index) => (index === 0 ? part : [separator, part]));
}

export const lines = (parts: readonly Text[]): Text => joined(parts, { kind: 'break' });
/** Running text. A terminal does not wrap at words, so there each part gets its own line. */
export const sentences = (parts: readonly Text[]): Text =>
  joined(parts, [only('terminal', { kind: 'break' }), only('markdown', ' '), only('html', ' ')]);

/** The first `max` items, and then a count of the others. */
export function limited<Item extends Text>(items: readonly Item[], max: number): (Item | string)[] {
  const rest = items.length > max ? [`… and ${(items.length - max).toLocaleString('en-US')} more`] : [];
  return [...items.slice(0, max), ...rest];
}

// Each of these gives null where it has nothing to show, so an empty section needs no check.

export function paragraph(...parts: readonly Text[]): Content {
  return parts.every((part) => part === '') ? null : { kind: 'paragraph', text: parts };
}

export function list(items: readonly Text[], max: number = Infinity): Content {
  return items.length === 0 ? null : { kind: 'list', items: limited(items, max) };
}

export function table(header: Row, rows: readonly Row[], { stacked = false } = {}): Content {
  return rows.length === 0 ? null : { kind: 'table', header, rows, stacked };
}

/** The first `max` rows, and then what `rest` says about the number of the others. */
export function cutTable(header: Row, rows: readonly Row[], max: number, rest: (count: number) => string): Content {
  return [table(header, rows.slice(0, max)), rows.length > max ? rest(rows.length - max) : null];
}

/** A terminal puts one below the other. */
export function sideBySide(...columns: readonly Column[]): Content {
  return { kind: 'side-by-side', columns };
}

/** A column as running text that wraps. Its indents are kept, as spaces that Markdown and HTML leave alone. */
export function columnText(column: Column): Text {
  const indented = (line: string): string =>
    line.replaceAll('\t', '    ').replace(/^\s+/, (indent) => '\u00A0'.repeat(indent.length));
  return lines(column.lines.map((line) => literal(indented(line))));
}

export function quote(alert: 'NOTE' | 'WARNING' | null, ...content: readonly Content[]): Content {
  return unlessEmpty(content, (body) => ({ kind: 'quote', alert, body }));
}

/** Its heading is one level below that of the page or section around it. */
export function section(title: Text, ...content: readonly Content[]): Content {
  return unlessEmpty(content, (body) => ({ kind: 'section', title, body }));
}

/** `title` must be our own words. */
export function folded(title: string, ...content: readonly Content[]): Content {
  return unlessEmpty(content, (body) => ({ kind: 'folded', title, body }));
}

/** Content with a line above it, where a heading would be too much. */
export function captioned(caption: Text, ...content: readonly Content[]): Content {
  return unlessEmpty(content, (body) => [paragraph(caption), body]);
}

export function page(options: PageOptions, ...content: readonly Content[]): ContentBlock {
  return { kind: 'page', ...options, body: blocksOf(content) };
}

function unlessEmpty(content: Content, wrap: (body: ContentBlock[]) => Content): Content {
  const body = blocksOf(content);
  return body.length === 0 ? null : wrap(body);
}

export function blocksOf(content: Content): ContentBlock[] {
  if (content === null || content === '') return [];
  if (typeof content === 'string') return [{ kind: 'paragraph', text: content }];
  return 'kind' in content ? [content] : content.flatMap(blocksOf);
}

/** How one form shows text. `plain`, `code` and `path` get raw text, and must escape it. The others get their output. */
export interface TextWriter {
  readonly form: Form;
  readonly lineBreak: string;
  readonly icons: Readonly<Record<Tone, string>>;
  plain(text: string): string;
  code(text: string): string;
  path(text: string): string;
  styled(written: string, style: Style): string;
  link(written: string, url: string): string;
}

export function writeText(text: Text, writer: TextWriter): string {
  if (typeof text === 'string') {
    const parts = visible(text).split(/`([^`]+)`/);
    return parts.map((part, index) => (index % 2 === 0 ? writer.plain(part) : writer.code(part))).join('');
  }
  if (!('kind' in text)) return text.map((part) => writeText(part, writer)).join('');
  switch (text.kind) {
    case 'literal':
      return writer.plain(visible(text.text));
    case 'path':
      return writer.path(text.text);
    case 'styled':
      return writer.styled(writeText(text.text, writer), text.style);
    case 'link':
      return writer.link(writeText(text.text, writer), text.url);
    case 'only':
      return text.form === writer.form ? writeText(text.text, writer) : '';
    case 'icon':
      return `${writer.icons[text.tone]} `;
    case 'break':
      return writer.lineBreak;
  }
}

/** A line of a file, in which nothing can hide or act on a terminal. Tabs stay, or a diff would not apply. */
export function visibleLine(line: string): string {
  return line.split('\t').map(visible).join('\t');
}
