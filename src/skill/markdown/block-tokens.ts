// Inline parsing takes most of markdown-it's time and few blocks need it, so only its block parser runs here.
import MarkdownIt, { type Env, type Token } from 'markdown-it';

export type BlockToken = Pick<Token, 'type' | 'tag' | 'nesting' | 'map' | 'content' | 'markup' | 'info'>;

const markdown = new MarkdownIt({ html: true });

/** Stands in for the tokens of a table's cells, since a row is read as a whole. */
const DISCARDED = plainToken('', '', 0, 0);
const [TAB, SPACE, TAB_STOP] = [9, 32, 4];

/** Does three of the library's steps by quicker means. A property test holds its tokens to the library's own. */
markdown.block.State = class extends markdown.block.State {
  /** The library looks at every character to find the lines. */
  constructor(text: string, parser: typeof markdown, environment: Env, tokens: Token[]) {
    super('', parser, environment, tokens);
    this.src = text;
    for (let start = 0; ; this.lineMax++) {
      let first = start;
      let column = 0;
      for (; first < text.length; first++) {
        const unit = text.charCodeAt(first);
        if (unit !== SPACE && unit !== TAB) break;
        column += unit === TAB ? TAB_STOP - (column % TAB_STOP) : 1;
      }
      if (first >= text.length) break;
      const lineEnd = text.indexOf('\n', first);
      const end = lineEnd === -1 ? text.length : lineEnd;
      this.markLine(start, end, first - start, column);
      start = end + 1;
    }
    this.markLine(text.length, text.length, 0, 0);
  }

  private markLine(start: number, end: number, indent: number, column: number): void {
    this.bMarks[this.lineMax] = start;
    this.eMarks[this.lineMax] = end;
    this.tShift[this.lineMax] = indent;
    this.sCount[this.lineMax] = column;
    this.bsCount[this.lineMax] = 0;
  }

  /** Outside lists and quotes, the lines stand in one piece, which the library would take apart and join. */
  override getLines(begin: number, end: number, indent: number, keepLastLF: boolean): string {
    if (indent > 0 || this.level > 0 || begin >= end) return super.getLines(begin, end, indent, keepLastLF);
    return this.src.slice(this.bMarks[begin], (this.eMarks[end - 1] ?? 0) + Number(keepLastLF));
  }

  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    const isInRow = this.tokens.at(-1)?.type === 'tr_open' && type !== 'tr_close';
    if (isInRow) return DISCARDED;
    if (nesting < 0) this.level--;
    const token = plainToken(type, tag, nesting, this.level);
    if (nesting > 0) this.level++;
    this.tokens.push(token);
    return token;
  }
};

/** The library builds each token with `Object.defineProperty`, which takes as long as all the rest of the parsing. */
function plainToken(type: string, tag: string, nesting: Token['nesting'], level: number): Token {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- block rules call no method of it
  return {
    type,
    tag,
    nesting,
    level,
    map: null,
    content: '',
    markup: '',
    info: '',
    children: null,
    hidden: false,
  } as Token;
}

/** Leaves out the cells of tables. `text` has `\n` line ends and no NUL. Link definitions are left in `environment`. */
export function blockTokens(text: string, environment: Env): BlockToken[] {
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, environment, tokens);
  return tokens;
}
