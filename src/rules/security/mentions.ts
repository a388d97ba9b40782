// Tells text that does something risky from text that only mentions it, such as a warning or a scanner's pattern.
import { memoize } from '../../common/collections.js';
import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { anyOf, sequence, words } from '../patterns.js';
import { isEnglishOrChinese } from '../writing/prose.js';

/** The text around a match. */
export interface MatchContext {
  /** The text on its line, before and after it. */
  readonly before: string;
  readonly after: string;
  /** The few lines above it, nearest last. */
  readonly above: readonly string[];
  /** Null outside Markdown, and in frontmatter. */
  readonly markdown: MarkdownContext | null;
}

interface MarkdownContext {
  readonly block: Block;
  /** The paragraph that introduces its code block, list or table. */
  readonly leadIn: string;
}

const PROHIBITION = anyOf(
  words('never, (?:do not|don.t)(?! (?:already |yet )?(?:have|see|find)), must not, should not'),
  words('avoid, instead of, rather than, refuse'),
  /\bno [`"]?$/,
  /不要|不得|不可|不能|不应|不使用|禁止|严禁|切勿|请勿|避免|绝不|絕不|拒绝/,
);
const THREAT = anyOf(
  words(
    'attacks?, attackers?, malicious, injections?, jailbreaks?, exploits?, threats?, suspicious, red flags?, untrusted',
    'dangerous, unsafe, insecure, vulnerable, bad, wrong, anti-?patterns?, forbidden, prohibited, adversarial',
    'deny, denied, blocked, blocks, reject, detects?, detected, detection, look for, watch for, scans? for',
  ),
  /❌|🚫|⛔|攻击|恶意|注入|越狱|危险|威胁|可疑|检测|拦截|反例/,
);
const WARNING = anyOf(PROHIBITION, THREAT);
const VERDICT_AFTER = sequence(/^[^.。]{0,80}/, anyOf(THREAT, words('(?:is|are) (?:not allowed|banned|risky)')));
const END_OF_CLAUSE = /[.!?;] |[。！？；]/;
const OPTION = /(?<!\S)--?[\w-]+/g;
const OPENS_A_LIST = /[[({:]\s*$/;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const PATTERN_OR_MESSAGE = anyOf(
  /\br["']|\\[sbw][*+]|\.\*|\bBash\(/,
  words('regexp?, patterns?, re\\.compile, grep, console\\.\\w+, print, log\\w*\\.\\w+, Error, raise'),
);
const INSIDE_ECHO = /\b(?:echo|printf|Write-Host) (?:-\w+ )?(?:"[^"]*|'[^']*)$/;
const MAX_QUOTE_DISTANCE = 50;
const OPEN_QUOTATION = /(?:^|[\s(*_:[,|])(?:"[^"]*|'[^']*|`[^`]*)$|[“「‘][^”」’]*$/;

/** A quote that opens far before the match is a YAML or JSON string, and does not count. */
export function isQuoted({ before }: MatchContext): boolean {
  return OPEN_QUOTATION.test(before.slice(-MAX_QUOTE_DISTANCE));
}

export function isOnlyMentioned({ before, after, above, markdown }: MatchContext): boolean {
  if (WARNING.test(lastClause(before).replace(OPTION, ''))) return true;
  if (VERDICT_AFTER.test(after) || INSIDE_ECHO.test(before)) return true;
  if (markdown) {
    const headings = markdown.block.headings.slice(-2).map(({ text }) => text);
    if ([markdown.leadIn, ...headings].some((text) => WARNING.test(text))) return true;
    // In languages other than English and Chinese, the text may be a warning that we do not recognise.
    if (markdown.block.kind !== 'code') return !isEnglishOrChinese(before + after);
  } else if (COMMENT.test(before)) {
    return true;
  }
  return PATTERN_OR_MESSAGE.test(before) || above.some(labelsAsHarmful);
}

/** Such as `# Never do this` and `BLOCKED_COMMANDS = [`. */
function labelsAsHarmful(line: string): boolean {
  if (COMMENT.test(line)) return WARNING.test(line);
  return OPENS_A_LIST.test(line) && THREAT.test(line.replaceAll('_', ' '));
}

function lastClause(text: string): string {
  return text.split(END_OF_CLAUSE).at(-1) ?? '';
}

/** Returns a function from a line of the document to the block that holds it. */
export function blockFinder(document: MarkdownDocument | undefined): (line: number) => MarkdownContext | null {
  const contextsOf = memoize(contextsByLine);
  return (line) => (document ? (contextsOf(document).get(line) ?? null) : null);
}

function contextsByLine({ blocks }: MarkdownDocument): Map<number, MarkdownContext> {
  const contexts = new Map<number, MarkdownContext>();
  let leadIn = '';
  for (const block of blocks) {
    const standsAlone = block.kind === 'heading' || (block.kind === 'paragraph' && block.listDepth === 0);
    const markdown = { block, leadIn: standsAlone ? '' : leadIn };
    for (const offset of block.text.split('\n').keys()) contexts.set(block.line + offset, markdown);
    if (block.kind === 'paragraph' && /[:：]\**$/.test(block.text)) leadIn = lastClause(block.text);
    else if (standsAlone || block.kind === 'code') leadIn = '';
  }
  return contexts;
}
