// markdown-it's inline tokens carry no positions, which findings and fixes need, so spans are found here.
import MarkdownIt from 'markdown-it';

/** A stretch of a block's text, from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

interface Link extends Span {
  /** As it is written, with any escapes. */
  readonly destination: string;
  readonly destinationStart: number;
}

interface Inline {
  /** The content of each code span, without its backticks. */
  readonly codeSpans: readonly Span[];
  /** Links and images, in Markdown or HTML. */
  readonly links: readonly Link[];
  /** The text with comments and struck-out words blanked. Offsets are unchanged. */
  readonly shown: string;
}

const MAX_DESTINATION_LENGTH = 1000;
const { helpers, utils } = new MarkdownIt();

const COMMENT_OR_STRIKETHROUGH = /<!--[^]*?(?:-->|$)|~~[^~\n]{1,300}~~/g;
const LINK_OPENING = /(?<!\\)\[(?:[^[\]]|\[[^[\]]{0,100}\]){0,300}\]\( {0,3}/g;
const LINK_CLOSING = /^(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)/;
const HTML_LINK = /<(?:a|img|source|video)\s[^<>]{0,300}?(?:href|src)=["']([^"'<>]{1,1000})["']/gi;

export function parseInline(text: string): Inline {
  const allCode = findCodeSpans(text);
  if (!/<|~~|\]\(/.test(text)) return { codeSpans: allCode, links: [], shown: text };
  const withoutCode = blank(text, allCode);
  const withdrawn = /<!--|~~/.test(text) ? Array.from(withoutCode.matchAll(COMMENT_OR_STRIKETHROUGH), spanOf) : [];
  const shown = blank(text, withdrawn);
  const prose = blank(withoutCode, withdrawn);
  return {
    codeSpans: withdrawn.length === 0 ? allCode : findCodeSpans(shown),
    links: byStart(findMarkdownLinks(prose).concat(findHtmlLinks(prose))),
    shown,
  };
}

/** As it is shown: `&amp;` is `&`. */
export function withoutEscapes(text: string): string {
  return utils.unescapeAll(text);
}

/** Replaces spans, which must be in order, with as many spaces. */
export function blank(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const { start, end } of spans) {
    if (start >= result.length) result += text.slice(result.length, start) + ' '.repeat(end - start);
  }
  return result + text.slice(result.length);
}

/** Sorts in place. */
export function byStart<Item extends Pick<Span, 'start'>>(items: Item[]): Item[] {
  return items.sort((a, b) => a.start - b.start);
}

function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** A run of backticks is closed by the next run of the same length. */
function findCodeSpans(text: string): Span[] {
  const runs: (Span & { closer: Span | null })[] = [];
  const lastOfLength = new Map<number, (typeof runs)[number]>();
  for (let start = text.indexOf('`'), end = start; start !== -1; end = start = text.indexOf('`', end)) {
    while (text[end] === '`') end++;
    const run = { start, end, closer: null };
    const opener = lastOfLength.get(end - start);
    if (opener) opener.closer = run;
    lastOfLength.set(end - start, run);
    runs.push(run);
  }
  const spans: Span[] = [];
  let position = 0;
  runs.forEach(({ start, end, closer }) => {
    if (!closer || start < position || text[start - 1] === '\\') return;
    spans.push({ start: end, end: closer.start });
    position = closer.end;
  });
  return spans;
}

function findMarkdownLinks(prose: string): Link[] {
  if (!prose.includes('](')) return [];
  return [...prose.matchAll(LINK_OPENING)].flatMap((opening) => {
    const { start, end: opened } = spanOf(opening);
    const rest = prose.slice(opened, opened + MAX_DESTINATION_LENGTH);
    const { ok, pos: length } = helpers.parseLinkDestination(rest, 0, rest.length);
    const closing = ok ? LINK_CLOSING.exec(rest.slice(length)) : null;
    if (!closing) return [];
    const bracket = Number(rest.startsWith('<'));
    const destination = rest.slice(bracket, length - bracket);
    return [{ start, end: opened + length + closing[0].length, destination, destinationStart: opened + bracket }];
  });
}

function findHtmlLinks(prose: string): Link[] {
  if (!prose.includes('<')) return [];
  return Array.from(prose.matchAll(HTML_LINK), (match) => {
    const { start, end } = spanOf(match);
    const destination = match[1] ?? '';
    return { start, end, destination, destinationStart: end - destination.length - 1 };
  });
}
