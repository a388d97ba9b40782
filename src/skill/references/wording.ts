// What the words around a path say about it.
import type { Block } from '../markdown/document.js';
import { DOCUMENT_FILE, RESOURCE_FOLDER, SCRIPT_FILE } from './file-kinds.js';
import type { PathMention } from './mentions.js';
import type { IgnoreReason, PathUse } from './reference.js';
import * as words from './vocabulary.js';

/** The mention's sentence, or its row or line, on either side of it. */
export interface Sentence {
  readonly before: string;
  readonly after: string;
  /** The last sentence of the text that introduces its list or block. */
  readonly lead: string;
}

/** How many characters are read on each side of a path. This also bounds the work of every pattern below. */
const CONTEXT_LENGTH = 200;
const SENTENCE_END = /[.!?](?<!\b(?:e\.g|i\.e|etc|vs)\.)(?=\s+\S)|[。！？](?=.)/;

const pattern = (...parts: string[]): RegExp => new RegExp(parts.join(''), 'i');
const MARKS = '[\\s`*_"\'()（）:：—–-]*';
const sameClause = (length: number): string => `[^,;，；|]{0,${length}}`;

const VERB = new RegExp(`(${words.RUN})|(${words.READ})|(${words.USE})|(${words.WRITE})`, 'gi');
const OBJECT_FOLLOWS =
  /^(?:[\s*:：`"'(（]|an? |the |new |file |script |launcher |wrapper |helper |called |一个|文件|脚本)*$/i;
const PLACE_FOLLOWS = /(?:\b(?:to|into|as|in|at|under)|[到至为入于在])[\s*:：`"']*$/i;
const IS_WRITTEN = pattern('^', MARKS, words.IS_WRITTEN);
const POINTS_TO = pattern(`(?:${words.READ}|${words.RUN})`, '[^,;()]{0,30}$');

const IN_CONDITION = pattern(words.CONDITION, sameClause(80), '$');
const IF_IT_HAS = pattern(words.CONDITION, sameClause(60), words.HAS, sameClause(20), '$');
const EXISTS = pattern('^', sameClause(60), words.EXISTS);
const IF_IT_EXISTS = pattern(words.IF_IT_EXISTS);
const LOOKS_FOR = pattern(words.LOOKS_FOR, sameClause(30), '$');

const FOR_EXAMPLE = pattern(words.FOR_EXAMPLE);
const EXAMPLE_LABEL = /^\W*(?:examples?|示例)[\s*]*[:：]/i;
const GOOD_OR_BAD_LABEL = /^[^\p{L}]*(?:good|bad|wrong|right|(?:in)?correct|错误|正确|反例|正例)[\s*]*[:：]|[❌✗]/iu;
/** A line that holds only such a label, and so describes what follows it. */
const GOOD_OR_BAD_TITLE =
  /^[^\p{L}]*(?:good|bad|wrong|right|(?:in)?correct|错误|正确|反例|正例)(?: examples?|示例|写法)?[^\p{L}]*$/iu;
const HYPOTHETICAL = /^[^.,;]{0,30}\b(?:would|might|could)\b/i;
const FORBIDDEN = pattern(words.NEVER, '(?! forget| skip)(?: [\\w.]+){0,3}[^\\w,;:，；|]{0,6}$');
const IS_GONE = pattern('^[^|]{0,40}', words.IS_GONE);
const IS_PLANNED = /^[^|`]{0,120}\((?:planned|coming soon|todo)\)/i;
const WAS_REPLACED = pattern('^', MARKS, '(?:replaced|superseded) by');
const WAS_ONCE = pattern(words.WAS_ONCE, MARKS, '$');

const USERS_PROJECT = pattern(words.USERS_PROJECT);
const PROJECT_BEFORE = pattern(words.USERS_PROJECT, '(?: own| existing|[中里下]?的)?[\\s`*]*$');
const PROJECT_AFTER = pattern('^[`*\\s]*(?:in|of|from) (?!.{0,30} root)(?:the |this )?', words.USERS_PROJECT);
// The place must be where the command is run. In "Find bugs in your project", it is what the script works on.
const STARTS_IN_PROJECT = pattern(
  `(?:^[^a-z]*(?:(?:then|next|now|first|finally),? )?|${words.RUN}(?: [\\w]+){0,3} )`,
  words.IN_PROJECT,
);
const OTHER_SKILL = '(?:\\w-\\w+[`*]*|\\w[`*]+) ?(?:skill|plugin|技能)';
const OTHER_SKILL_BEFORE = pattern(OTHER_SKILL, "(?:'s| ?[中里]?的|[:,]| →| at| in)?[\\s(（`*]*$");
const OTHER_SKILL_AFTER = pattern('^[`*)\\s]*(?:in|from|of) (?:the )?[`*\\w-]{1,60}', OTHER_SKILL);
const ORDER = pattern(`(?:${words.OPEN}|${words.RUN})`, '[^,;，；()|]{0,40}$');
const HIDES_ERROR = /^[^|;&]{0,80}(?:2> ?(?:\/dev\/null|\$null)|&> ?\/dev\/null|\|\|)/;
const HAS_FALLBACK = /^[^|;]{0,120}\|\| *(?!exit|return|\{|\(|echo|die)\S/;
const BUNDLED_SCRIPT = pattern(words.RUN, '[^.。]{0,60}(?:bundled|内置|附带)|bundled (?:\\w+ )?scripts?\\b');
const BUNDLED = pattern(words.BUNDLED);

export function sentenceOf({ block, lead, start, written, hook = '' }: PathMention): Sentence {
  const end = start + written.length;
  if (!block) return { before: '', after: hook.slice(end, end + CONTEXT_LENGTH), lead: '' };
  const boundary = block.kind === 'code' ? '\n' : SENTENCE_END;
  // The path's first letter shows whether a full stop before it ends a sentence.
  const upToPath = `${block.text.slice(Math.max(0, start - CONTEXT_LENGTH), start)}x`.split(boundary).at(-1) ?? '';
  return {
    before: upToPath.slice(0, -1).replaceAll('\n', ' '),
    after: (block.text.slice(end, end + CONTEXT_LENGTH).split(boundary, 1)[0] ?? '').replaceAll('\n', ' '),
    lead: lastSentenceOf(lead),
  };
}

function lastSentenceOf(block: Block | null): string {
  return block?.text.slice(-CONTEXT_LENGTH).split(SENTENCE_END).at(-1) ?? '';
}

function cellOf(before: string): string {
  return before.slice(before.lastIndexOf('|') + 1);
}

/** The sentence without the label of the link that the path is in. */
export function beforeLink(sentence: Sentence): Sentence {
  return { ...sentence, before: sentence.before.replace(/\[[^[\]]*\]\($/, '') };
}

/** What the nearest verb does with the path. */
export function useIn({ before, after }: Sentence, path: string): PathUse {
  if (IS_WRITTEN.test(after)) return 'write';
  const cell = cellOf(before);
  let verb: RegExpExecArray | undefined;
  // `matchAll` would copy the pattern on each call.
  for (let match = VERB.exec(cell); match; match = VERB.exec(cell)) verb = match;
  if (!verb) return 'mention';
  const [text, run, read, use] = verb;
  const between = cell.slice(verb.index + text.length);
  const isNext = between.length < 30 && !/[,;，；]/.test(between);
  if (read) return /copy/i.test(read) && /\b(?:to|into|as) \W*$/.test(between) ? 'write' : 'read';
  if (!run && !use) {
    return between.length < 60 && (OBJECT_FOLLOWS.test(between) || PLACE_FOLLOWS.test(between)) ? 'write' : 'mention';
  }
  if (!isNext) return 'mention';
  if (run) return DOCUMENT_FILE.test(path) ? 'read' : 'run';
  // "It differs from `app.ts`" gives no order.
  if (/from|with/i.test(text) && !RESOURCE_FOLDER.test(path) && !POINTS_TO.test(cell.slice(0, verb.index)))
    return 'mention';
  return SCRIPT_FILE.test(path) && !/from/i.test(text) ? 'run' : 'read';
}

/** Why the path need not exist, according to its own sentence. */
export function ignoreReasonIn(sentence: Sentence, { form, written }: PathMention): IgnoreReason | null {
  const { before, after } = sentence;
  const cell = cellOf(before);
  if (IS_GONE.test(after) || IS_PLANNED.test(after) || WAS_REPLACED.test(after) || WAS_ONCE.test(cell.slice(-40)))
    return 'withdrawn';
  if (isOptional(cell, after)) return 'optional';
  if (GOOD_OR_BAD_LABEL.test(before) || (form === 'command' && GOOD_OR_BAD_TITLE.test(sentence.lead)))
    return 'illustration';
  if (form === 'link') return null;
  if (FORBIDDEN.test(cell.slice(-50).replaceAll('`', ''))) return 'withdrawn';

  const isPointedTo = POINTS_TO.test(cell.slice(-50));
  if (FOR_EXAMPLE.test(cell.slice(isPointedTo ? -20 : -120)) || HYPOTHETICAL.test(after)) return 'illustration';
  if (form === 'prose' && !isPointedTo && EXAMPLE_LABEL.test(before) && !/example/i.test(written))
    return 'illustration';
  const isProjects = PROJECT_BEFORE.test(cell.slice(-50)) || PROJECT_AFTER.test(after);
  const isOtherSkills = OTHER_SKILL_BEFORE.test(cell.slice(-80)) || OTHER_SKILL_AFTER.test(after);
  return isProjects || isOtherSkills ? 'foreign' : null;
}

/** The condition must be about the path itself. In "If the PDF has a form, read `forms.md`", the file is required. */
function isOptional(before: string, after: string): boolean {
  if (IF_IT_EXISTS.test(after.slice(0, 60)) || IF_IT_EXISTS.test(before.slice(-30))) return true;
  if (LOOKS_FOR.test(before.slice(-50))) return true;
  return IN_CONDITION.test(before) && (EXISTS.test(after) || (IF_IT_HAS.test(before) && !POINTS_TO.test(before)));
}

export function speaksOfProject({ before, after, lead }: Sentence): boolean {
  // Where a file is copied to says nothing of where it comes from.
  return USERS_PROJECT.test(`${lead} ${before} ${after.replace(/\b(?:in)?to\b.*|[到至].*/, '')}`);
}

/** Whether the sentence, or the one that introduces its block, says to run the command in the user's project. */
export function startsInProject({ before, after, lead }: Sentence): boolean {
  return [lead, before, after.replace(/^[^`]*`/, '')].some((text) => STARTS_IN_PROJECT.test(text));
}

/** Whether the words just before the path tell the agent to open or run it. */
export function isOrder({ before }: Sentence): boolean {
  return ORDER.test(before.slice(-60));
}

/** Whether a command goes on without the file, as `cat notes.md 2>/dev/null` does. */
export function mayFail({ after }: Sentence, use: PathUse): boolean {
  return (use === 'read' ? HIDES_ERROR : HAS_FALLBACK).test(after);
}

export function promisesScript(text: string): boolean {
  return BUNDLED_SCRIPT.test(text);
}

export function saysBundled({ before, after, lead }: Sentence): boolean {
  return BUNDLED.test(`${lead} ${before} ${after}`);
}
