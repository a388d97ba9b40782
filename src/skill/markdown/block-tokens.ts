// Inline parsing takes most of markdown-it's time and few blocks need it, so only its block parser runs here.
import MarkdownIt, { type Env, type Token } from 'markdown-it';

export type BlockToken = Pick<Token, 'type' | 'tag' | 'nesting' | 'map' | 'content' | 'markup' | 'info'>;

const markdown = new MarkdownIt({ html: true });

/** The library builds each token with `Object.defineProperty`, which takes as long as all the rest of the parsing. */
markdown.block.State = class extends markdown.block.State {
  override push(type: string, tag: string, nesting: Token['nesting']): Token {
    if (nesting < 0) this.level--;
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- block rules call no method of it
    const token = {
      type,
      tag,
      nesting,
      level: this.level,
      map: null,
      content: '',
      markup: '',
      info: '',
      children: null,
      hidden: false,
    } as Token;
    if (nesting > 0) this.level++;
    this.tokens.push(token);
    return token;
  }
};

/** `text` has `\n` line ends and no NUL. Link definitions are left in `environment`. */
export function blockTokens(text: string, environment: Env): BlockToken[] {
  const tokens: Token[] = [];
  markdown.block.parse(text, markdown, environment, tokens);
  return tokens;
}
