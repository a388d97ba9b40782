import type { Env } from 'markdown-it';
import { sum } from '../../common/collections.js';
import { type BlockToken, blockTokens } from './block-tokens.js';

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

/** A Markdown file. It is parsed when its blocks are first asked for. */
export class MarkdownDocument {
  /** What follows the frontmatter. */
  readonly text: string;
  private readonly skipped: number;
  private knownLines: readonly string[] | undefined;
  private knownParts: Parts | undefined;

  /** `file` is relative to the skill. Blocks start at `firstLine`, by default the line after any frontmatter. */
  constructor(
    readonly file: string,
    private readonly wholeText: string,
    firstLine?: number,
  ) {
    this.skipped = firstLine === undefined ? frontmatterLength(wholeText) : firstLine - 1;
    this.text = wholeText.slice(sum(wholeText.split('\n', this.skipped).map(({ length }) => length + 1)));
  }

  /** The whole file, frontmatter included: line N is `lines[N - 1]`. */
  get lines(): readonly string[] {
    return (this.knownLines ??= this.wholeText.split('\n'));
  }

  get blocks(): readonly Block[] {
    return this.parts.blocks;
  }

  /** The destinations of `[label]: destination` definitions, by label in upper case. */
  get definitions(): ReadonlyMap<string, string> {
    return this.parts.definitions;
  }

  private get parts(): Parts {
    return (this.knownParts ??= parse(this, this.skipped));
  }
}

type Parts = Pick<MarkdownDocument, 'blocks' | 'definitions'>;

const PROSE_KINDS = new Map<string, ProseBlock['kind']>([
  ['heading_open', 'heading'],
  ['paragraph_open', 'paragraph'],
  ['tr_open', 'row'],
  ['html_block', 'html'],
]);

function parse(document: MarkdownDocument, skipped: number): Parts {
  const environment: Env = {};
  const blocks = blocksOf(blockTokens(document.text, environment), document, skipped);
  const definitions = Object.entries(environment.references ?? {}).map(([label, { href }]) => [label, href] as const);
  return { blocks, definitions: new Map(definitions) };
}

function blocksOf(tokens: readonly BlockToken[], document: MarkdownDocument, skipped: number): Block[] {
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
      const text =
        (kind === 'row' ? document.lines[line - 1] : tokens[kind === 'html' ? index : index + 1]?.content) ?? '';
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
