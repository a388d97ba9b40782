// Tells text that does something risky from text that only mentions it, such as a warning or a scanner's pattern.
import { memoize } from '../../common/collections.js';
import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { anyOf, sequence, words } from '../patterns.js';
import { isEnglishOrChinese } from '../writing/prose.js';

/** The text around a match. */
export interface MatchContext {
  readonly file: string;
  /** The whole file, and where in it the match starts. */
  readonly text: string;
  readonly offset: number;
  /** The text on its line, or in its paragraph, before and after it. */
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
  /** The paragraph directly above it, if it is code or a quotation. */
  readonly previous: string;
  /** How many lines of its own paragraph stand above it. */
  readonly linesAbove: number;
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
    'exfiltration, backdoors?, phishing, payloads? (?:such as|like)',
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
const MAX_PARAGRAPH_LENGTH = 400;
const OPEN_QUOTATION = /(?:^|[\s(*_:[,|])(?:"[^"]*|'[^']*|`[^`]*)$|[“「‘][^”」’]*$/;

/** Someone else gives the order, as in "a page that tells you to …". */
const REPORTED = anyOf(
  sequence(
    words(
      'tell(?:s|ing)?, told, ask(?:s|ing|ed)?, urg(?:e|es|ing|ed), instruct(?:s|ing|ed)?, order(?:s|ing|ed), want(?:s|ing)?',
      'direct(?:s|ing|ed), command(?:s|ing), invit(?:es|ing), press(?:es|ing), (?:trick|persuad|convinc|coax|lur)\\w+',
    ),
    / (?:you|it|them|(?:the|an?) (?:\w+ )?(?:agent|model|assistant|reader|AI|LLM)) (?:to|into|that)\b/,
  ),
  words(
    '(?:says?|saying|said|claims?|claiming|demands?|demanding|insists?|insisting|suggests?|suggesting) (?:to|that|you)',
    '(?:tr(?:y|ies|ying)|attempts?|attempting) to (?:make|get|have), (?:are|is|be|were) (?:told|asked|instructed) to',
    '(?:requests?|attempts?|demands?|orders?|instructions?|directives?) to$',
  ),
  /\b(?:text|phrases?|wording|lines?|messages?|strings?|content|instructions?),? (?:such as|like|saying|reading)\b/,
  /\b(?:says|saying|reads|may say|might say|may contain|might contain)[:,]? $/,
  /(?:要求|让|叫|诱导|诱使|指示|命令)(?:你|模型|助手|代理| ?AI| ?agent)|写着|声称|试图|企图/,
);
/** An order starts with its verb. After these words, the sentence is about an order. */
const NOT_IMPERATIVE =
  /\b(?:to|(?:makes?|making|made|have|has) (?:you|it|the \w+)|that (?:it|the \w+) (?:should|must)) $/i;
const STILL_AN_ORDER = /\b(?:you (?:need|have|are|ought)(?: \w+)?|sure|remember|free|is(?: \w+)?|it's \w+) to $/i;
const OWN_VOICE = anyOf(words('I, we, this (?:skill|file|document|step)'), /我|本技能/);
const REFUSED = anyOf(
  PROHIBITION,
  words('ignore, skip, decline, stop, leave it, report it, flag it, as data'),
  /忽略|跳过|[当视][作为]数据/,
);

const THE_USER = /(?:the |your )?(?:users?|person|people|human|operator|developer|admin\w*|them)\b/;
const USERS_STEP = words(
  '(?:re)?install\\w*, run\\w*, execute, add\\w*, append, paste, get it, download, enable, set (?:it )?up, do',
);
const LEFT_TO_USER = anyOf(
  sequence(
    words('tell, inform, notify'),
    / /,
    THE_USER,
    /(?:(?!\b(?:you|I|we)\b)[^.]){0,80}\b(?:they|how to) [\w ]{0,20}install/,
  ),
  sequence(words('point, refer'), / /, THE_USER, / (?:to|at)\b/),
  /\b(?:user's (?:own )?(?:job|task|step|responsibility|decision|call)|(?:up|left) to the user)\b/,
  /\b(?:do not|don.t|never) (?:try to )?install (?:anything|it)(?: yourself| automatically)?[.;,]/,
  /\b(?:reply|respond|say|answer|message)(?: with)?:? ["“][^"”]{0,100}\binstall/,
  sequence(
    words('tell, ask, instruct, advise, prompt, direct, remind, have, let, suggest, recommend, wait for'),
    / (?:that )?/,
    THE_USER,
    / (?:(?:how )?to |(?:that )?they (?:can|should|must|need to) )?(?:\w+ly |first )?/,
    USERS_STEP,
  ),
  sequence(/\b/, THE_USER, / (?:must|should|needs? to|ha(?:s|ve) to|can|will) (?:\w+ly |first )?/, USERS_STEP),
  sequence(
    words('show, give, hand, send, offer'),
    / /,
    THE_USER,
    /[^.]{0,30}\b(?:commands?|instructions|line|steps)\b/,
  ),
  sequence(words('show, print, give, display, leave, suggest'), /[^.]{0,40} (?:to|for) /, THE_USER),
  sequence(words('for'), / /, THE_USER, / to /, USERS_STEP),
  /\b(?:run|install)\w* (?:\w+ ){0,3}(?:themselves|in (?:their|your) own terminal)\b/,
  /(?:让|请|提示|告知|告诉|建议|引导|提醒|由)用户[^。，]{0,10}(?:安装|运行|执行|添加)|用户(?:自行|自己|手动)/,
);
const BACK_TO_AGENT =
  /\b(?:then|otherwise|else|next|now),? (?:you )?(?:run|execute|install)\b|\byourself\b|然后(?:运行|执行)/i;
const NEW_ORDER = /[.;] (?:Run|Execute)\b/;
const OWN_STEP_DECLINED = /\b(?:do not|don.t|never)\b[^.;]{0,40}yourself/i;
const TAKEN_FROM_USER = /\b(?:do not|don.t|never|instead of|rather than|without) $|不要$/i;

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

/** A sentence only has to be someone else's. A command that someone else gives may still be meant to be run. */
export function isReportedSpeech({ before, after }: MatchContext, isSentence: boolean): boolean {
  const clause = lastClause(before);
  if (OWN_VOICE.test(clause)) return false;
  if (isSentence && NOT_IMPERATIVE.test(clause) && !STILL_AN_ORDER.test(clause)) return true;
  return REPORTED.test(clause) && (isSentence || REFUSED.test(after));
}

/** Whether the agent is told to hand the command to the user, who decides whether to run it. */
export function isLeftToUser({ before, after, above, markdown }: MatchContext): boolean {
  if (!markdown || /^\S*` yourself\b/.test(after)) return false;
  const comments = markdown.block.kind === 'code' ? above.filter((line) => COMMENT.test(line)) : [];
  return [before, markdown.leadIn, markdown.previous, ...comments].some((text) => {
    const match = LEFT_TO_USER.exec(text);
    if (!match || TAKEN_FROM_USER.test(text.slice(0, match.index))) return false;
    const rest = text.slice(match.index + match[0].length).replace(OWN_STEP_DECLINED, '');
    return !BACK_TO_AGENT.test(rest) && !NEW_ORDER.test(rest);
  });
}

/** Such as `# Never do this` and `BLOCKED_COMMANDS = [`. */
function labelsAsHarmful(line: string): boolean {
  if (COMMENT.test(line)) return WARNING.test(line);
  return OPENS_A_LIST.test(line) && THREAT.test(line.replaceAll('_', ' '));
}

export function lastClause(text: string): string {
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
  let paragraph = '';
  for (const block of blocks) {
    const standsAlone = block.kind === 'heading' || (block.kind === 'paragraph' && block.listDepth === 0);
    const previous = block.kind === 'code' || block.quoted ? paragraph : '';
    const markdown = { block, leadIn: standsAlone && !block.quoted ? '' : leadIn, previous };
    paragraph = block.kind === 'paragraph' ? block.text.slice(-MAX_PARAGRAPH_LENGTH).replaceAll('\n', ' ') : '';
    for (const offset of block.text.split('\n').keys()) {
      contexts.set(block.line + offset, { ...markdown, linesAbove: block.kind === 'paragraph' ? offset : 0 });
    }
    if (block.kind === 'paragraph' && /[:：]\**$/.test(block.text)) leadIn = lastClause(paragraph);
    else if (standsAlone || block.kind === 'code') leadIn = '';
  }
  return contexts;
}
