import MarkdownIt, { type Env } from 'markdown-it';

export interface Heading {
  readonly level: number;
  readonly text: string;
}

interface BlockBase {
  /** The line of the file on which `text` starts. Each later line of `text` is the next line of the file. */
  readonly line: number;
  /** Markdown source, without the markers of the lists, quotes or fences around it. */
  readonly text: string;
  /** The headings that it stands under, outermost first. */
  readonly headings: readonly Heading[];
  /** How many lists it is inside. */
  readonly listDepth: number;
  /** Whether the innermost of those lists is numbered. */
  readonly numbered: boolean;
  readonly quoted: boolean;
}

export interface ProseBlock extends BlockBase {
  /** A `row` is one row of a table, with its pipes. */
  readonly kind: 'heading' | 'paragraph' | 'row' | 'html';
}

export interface CodeBlock extends BlockBase {
  readonly kind: 'code';
  /** The first word of the info string, in lower case; empty if there is none. */
  readonly language: string;
  /** The opening backticks or tildes, which stand on the line before `line`. Null for indented code. */
  readonly fence: string | null;
  /** False for a fence that only the end of its list, quote or file closed. */
  readonly closed: boolean;
}

export type Block = ProseBlock | CodeBlock;

export interface MarkdownDocument {
  /** Relative to the skill. */
  readonly file: string;
  /** The whole file, frontmatter included: line N is `lines[N - 1]`. */
  readonly lines: readonly string[];
  readonly blocks: readonly Block[];
  /** The destinations of `[label]: destination` definitions, by label in upper case. */
  readonly definitions: ReadonlyMap<string, string>;
}

// Inline parsing takes most of markdown-it's time and few blocks need it, so it is left to those who ask.
const blockParser = new MarkdownIt({ html: true }).disable(['inline', 'linkify', 'replacements', 'smartquotes']);

/** Parses a file's blocks from `firstLine` on. By default that is the line after any frontmatter. */
export function parseMarkdown(file: string, text: string, firstLine?: number): MarkdownDocument {
  const lines = text.split('\n');
  const skipped = firstLine === undefined ? frontmatterLength(lines) : firstLine - 1;
  const environment: Env = {};
  const tokens = blockParser.parse(skipped === 0 ? text : lines.slice(skipped).join('\n'), environment);

  const blocks: Block[] = [];
  const lists: boolean[] = [];
  let headings: readonly Heading[] = [];
  let quotes = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type.endsWith('_list_open')) lists.push(token.type === 'ordered_list_open');
    else if (token.type.endsWith('_list_close')) lists.pop();
    else if (token.tag === 'blockquote') quotes += token.nesting;
    if (!token.map) continue;

    const line = skipped + token.map[0] + 1;
    const place = (text: string): BlockBase => {
      return { line, text, headings, listDepth: lists.length, numbered: lists.at(-1) ?? false, quoted: quotes > 0 };
    };
    const inline = tokens[index + 1]?.content ?? '';
    if (token.type === 'heading_open') {
      const level = Number(token.tag.slice(1));
      headings = [...headings.filter((outer) => outer.level < level), { level, text: inline }];
      blocks.push({ kind: 'heading', ...place(inline) });
    } else if (token.type === 'paragraph_open') {
      blocks.push({ kind: 'paragraph', ...place(inline) });
    } else if (token.type === 'tr_open') {
      blocks.push({ kind: 'row', ...place(lines[line - 1] ?? '') });
    } else if (token.type === 'html_block') {
      blocks.push({ kind: 'html', ...place(token.content) });
    } else if (token.type === 'code_block') {
      blocks.push({ kind: 'code', ...place(token.content), language: '', fence: null, closed: true });
    } else if (token.type === 'fence') {
      const language = /[\w+#-]+/.exec(token.info)?.[0].toLowerCase() ?? '';
      const closed = token.map[1] - token.map[0] === countLines(token.content) + 2;
      blocks.push({ kind: 'code', ...place(token.content), line: line + 1, language, fence: token.markup, closed });
    }
  }
  const definitions = Object.entries(environment.references ?? {}).map(([label, { href }]) => [label, href] as const);
  return { file, lines, blocks, definitions: new Map(definitions) };
}

function frontmatterLength(lines: readonly string[]): number {
  const isFence = (line: string | undefined): boolean => line?.trimEnd() === '---';
  return isFence(lines[0]) && /^[\w-]+:/.test(lines[1] ?? '')
    ? lines.findIndex((line, index) => index > 0 && isFence(line)) + 1
    : 0;
}

function countLines(text: string): number {
  return text === '' ? 0 : text.split('\n').length - Number(text.endsWith('\n'));
}
