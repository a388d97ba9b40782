import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { sum } from '../../common/collections.js';
import { memoizeByContent } from '../../common/content-cache.js';

interface Heading {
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

interface ProseBlock extends BlockBase {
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

/** The result of parsing. Files with the same content share one. */
export interface ParsedMarkdown {
  /** What follows the frontmatter. */
  readonly text: string;
  /** The whole file, frontmatter included: line N is `lines[N - 1]`. */
  readonly lines: readonly string[];
  readonly blocks: readonly Block[];
  /** The destinations of `[label]: destination` definitions, by label in upper case. */
  readonly definitions: ReadonlyMap<string, string>;
}

export class MarkdownDocument {
  readonly parsed: ParsedMarkdown;
  readonly text: ParsedMarkdown['text'];
  readonly lines: ParsedMarkdown['lines'];
  readonly blocks: ParsedMarkdown['blocks'];

  /** `file` is relative to the skill. Blocks start at `firstLine`, by default the line after any frontmatter. */
  constructor(
    readonly file: string,
    wholeText: string,
    firstLine: number = frontmatterLength(wholeText) + 1,
  ) {
    this.parsed = parseMarkdown(wholeText, firstLine - 1);
    ({ text: this.text, lines: this.lines, blocks: this.blocks } = this.parsed);
  }
}

const markdown = new MarkdownIt({ html: true });

const PROSE_KINDS = new Map<string, ProseBlock['kind']>([
  ['heading_open', 'heading'],
  ['paragraph_open', 'paragraph'],
  ['tr_open', 'row'],
  ['html_block', 'html'],
]);

const parseMarkdown = memoizeByContent((wholeText: string, skipped: number): ParsedMarkdown => {
  const lines = wholeText.split('\n');
  const text = wholeText.slice(sum(lines.slice(0, skipped).map(({ length }) => length + 1)));
  const tokens: Token[] = [];
  const environment: Env = {};
  // Only blocks are parsed here. Inline tokens have no positions, so `inline.ts` finds code spans and links.
  markdown.block.parse(text, markdown, environment, tokens);
  const definitions = Object.entries(environment.references ?? {}).map(([label, { href }]) => [label, href] as const);
  return { text, lines, blocks: blocksOf(tokens, lines, skipped), definitions: new Map(definitions) };
});

function blocksOf(tokens: readonly Token[], lines: readonly string[], skipped: number): Block[] {
  const blocks: Block[] = [];
  const lists: boolean[] = [];
  let headings: readonly Heading[] = [];
  let quotes = 0;
  tokens.forEach((token, index) => {
    const { type, tag, map, nesting } = token;
    if (tag === 'blockquote') quotes += nesting;
    else if ((tag === 'ul' || tag === 'ol') && nesting > 0) lists.push(tag === 'ol');
    else if (tag === 'ul' || tag === 'ol') lists.pop();
    if (!map) return;

    const line = skipped + map[0] + 1;
    const listDepth = lists.length;
    const numbered = lists.at(-1) ?? false;
    const quoted = quotes > 0;
    const kind = PROSE_KINDS.get(type);
    if (kind) {
      const text = (kind === 'row' ? lines[line - 1] : tokens[kind === 'html' ? index : index + 1]?.content) ?? '';
      if (kind === 'heading') headings = headingsAfter(headings, { level: Number(tag.slice(1)), text });
      blocks.push({ kind, line, text, headings, listDepth, numbered, quoted });
    } else if (type === 'fence' || type === 'code_block') {
      const text = token.content;
      const fence = type === 'fence' ? token.markup : null;
      const language = /[\w+#-]+/.exec(token.info)?.[0].toLowerCase() ?? '';
      const closed = fence === null || map[1] - map[0] === countLines(text) + 2;
      const first = fence === null ? line : line + 1;
      blocks.push({ kind: 'code', line: first, text, headings, listDepth, numbered, quoted, language, fence, closed });
    }
  });
  return blocks;
}

function headingsAfter(before: readonly Heading[], heading: Heading): Heading[] {
  return [...before.filter(({ level }) => level < heading.level), heading];
}

function frontmatterLength(text: string): number {
  if (!/^---[^\S\n]*\n[\w-]+:/.test(text)) return 0;
  const closing = text.search(/\n---[^\S\n]*(?:\n|$)/);
  return closing === -1 ? 0 : countLines(text.slice(0, closing + 1)) + 1;
}

function countLines(text: string): number {
  let ends = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) ends++;
  return text === '' || text.endsWith('\n') ? ends : ends + 1;
}
