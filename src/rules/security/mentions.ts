// A warning against a thing is not the thing, and neither is a scanner's pattern for it.
import { memoize } from '../../common/collections.js';
import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { anyOf, sequence, words } from '../patterns.js';
import { isReadable } from '../writing/prose.js';

/** What stands around a match. */
export interface Setting {
  /** The text on its line, before and after it. */
  readonly before: string;
  readonly after: string;
  /** The few lines above it, nearest last. */
  readonly above: readonly string[];
  /** Null outside Markdown, and in frontmatter. */
  readonly place: Place | null;
}

interface Place {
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
const LONGEST_LEAD = 50;
const OPEN_QUOTATION = /(?:^|[\s(*_:[,|])(?:"[^"]*|'[^']*|`[^`]*)$|[“「‘][^”」’]*$/;

/** A quotation that opened long before is a string of YAML or JSON, and no reported speech. */
export function isQuoted({ before }: Setting): boolean {
  return OPEN_QUOTATION.test(before.slice(-LONGEST_LEAD));
}

export function isOnlyMentioned({ before, after, above, place }: Setting): boolean {
  if (WARNING.test(lastClause(before).replace(OPTION, ''))) return true;
  if (VERDICT_AFTER.test(after) || INSIDE_ECHO.test(before)) return true;
  if (place) {
    const headings = place.block.headings.slice(-2).map(({ text }) => text);
    if ([place.leadIn, ...headings].some((text) => WARNING.test(text))) return true;
    // In a language that cannot be read, a warning cannot be told from an order.
    if (place.block.kind !== 'code') return !isReadable(before + after);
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
export function placeFinder(document: MarkdownDocument | undefined): (line: number) => Place | null {
  const placesOf = memoize(placesByLine);
  return (line) => (document ? (placesOf(document).get(line) ?? null) : null);
}

function placesByLine({ blocks }: MarkdownDocument): Map<number, Place> {
  const places = new Map<number, Place>();
  let leadIn = '';
  for (const block of blocks) {
    const standsAlone = block.kind === 'heading' || (block.kind === 'paragraph' && block.listDepth === 0);
    const place = { block, leadIn: standsAlone ? '' : leadIn };
    for (const offset of block.text.split('\n').keys()) places.set(block.line + offset, place);
    if (block.kind === 'paragraph' && /[:：]\**$/.test(block.text)) leadIn = lastClause(block.text);
    else if (standsAlone || block.kind === 'code') leadIn = '';
  }
  return places;
}
