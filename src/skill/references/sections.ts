// What a path's place in a list, and the headings and lines above that list, say about it.
import { DOCUMENT_FILE, SCRIPT_FILE } from './file-kinds.js';
import type { PathMention } from './mentions.js';
import { anyOf } from './vocabulary.js';
import type { Sentence } from './wording.js';

const MAX_TITLE_LENGTH = 80;

const ITEM_START = /^[\s|*_`>[\p{Extended_Pictographic}→-]*$/u;
const AFTER_LABEL = /[|:：→][\s*`]*$/;
const INVENTORY = new RegExp(
  anyOf(
    'resources?|references?|scripts?|assets|templates|(?:supporting|bundled|included|related|skill) files',
    '资源|参考|脚本|模板|文件清单',
  ),
  'i',
);
const NAMES_FOLDER = /(?<![\w/.-])(?:\.\/)?(?:references?|scripts|assets|templates|examples)\/(?![\w<{*])/i;
const ELSEWHERE = /\b(?:creat|generat|output|project|repo|sav|writ)|创建|生成|输出|项目|保存/i;
const TITLE_OF_DOCUMENTS =
  /^\W*(?:bundled |detailed )?reference(?:s| files| doc\w*| guides)\W*$|^参考(?:文件|文档)\W*$/i;
const TITLE_OF_SCRIPTS = /^\W*(?:bundled|included|helper|utility) scripts\W*$/i;
const PLANS = new RegExp(
  anyOf(
    'roadmap|planned|future (?:work|enhancements|additions)|to ?do(?=\\W*$)',
    '后续(?:可|将|计划)|未来|计划中|规划中|待办',
  ),
  'i',
);
const HISTORY =
  /^[^\p{L}]*(?:change ?log|changes|(?:version|revision|release|change) history|history|release notes|deprecated|removed|更新(?:日志|记录|历史)|版本(?:历史|记录)|变更(?:日志|记录))[^\p{L}]*$/iu;
const MAKES =
  /\b(?:(?:adds|creates|generates|produces|writes|(?:merges|copies|brings) in|will (?:add|create|generate))(?: (?:these|the following)(?: files)?)?|files (?:added|created|generated)|(?:generated|output) files)[\s*:]*$|(?:生成|创建)(?:以下|如下|的)文件[\s*:：]*$/i;
const SCRIPT_LANGUAGE = /^(?:py(?:thon)?|[jt]s|javascript|typescript|ruby|go|php|perl)$/;
const COMMENT_OPENING = /^(?:#!.*\n)?(?:#|\/\/) ?(?:file(?:name)?: ?)?$/i;

/** Whether the path is what a list item, a cell or a label points to, and not a word in a sentence. */
export function isEntry({ form }: PathMention, { before }: Sentence): boolean {
  return form !== 'command' && (ITEM_START.test(before) || AFTER_LABEL.test(before));
}

function titlesOf({ block, lead }: PathMention): string[] {
  const headings = (block?.headings.slice(-2) ?? []).filter(({ level }) => level > 1);
  return [...headings, ...(lead ? [lead] : [])]
    .map(({ text }) => text)
    .filter(({ length }) => length < MAX_TITLE_LENGTH);
}

/** Whether it is an entry under a heading or a line that announces the skill's own files. */
export function isInInventory(mention: PathMention, sentence: Sentence): boolean {
  return isEntry(mention, sentence) && titlesOf(mention).some((title) => INVENTORY.test(title.replaceAll('/', ' ')));
}

/** Whether a bare name opens an item in a list of what one of the skill's folders holds. */
export function isListedInFolder(mention: PathMention, { before, lead }: Sentence, path: string): boolean {
  const { block, form } = mention;
  const isItem = block !== null && (block.listDepth > 0 || block.kind === 'row') && ITEM_START.test(before);
  if (!isItem || form !== 'prose' || path.includes('/')) return false;
  const titles = [...titlesOf(mention), lead];
  if (ELSEWHERE.test(lead) || ELSEWHERE.test(block.headings.at(-1)?.text.slice(0, MAX_TITLE_LENGTH) ?? ''))
    return false;
  return titles.some((title) => {
    if (TITLE_OF_DOCUMENTS.test(title)) return DOCUMENT_FILE.test(path);
    return TITLE_OF_SCRIPTS.test(title) ? SCRIPT_FILE.test(path) : NAMES_FOLDER.test(title);
  });
}

/** Whether it is in a list of the files that a step makes: "This adds:", "Files created". */
export function isListedAsMade({ block, lead }: PathMention): boolean {
  return block !== null && block.kind !== 'code' && lead !== null && MAKES.test(lead.text.slice(-MAX_TITLE_LENGTH));
}

export function isPlanned(mention: PathMention): boolean {
  return titlesOf(mention).some((title) => PLANS.test(title));
}

/** Whether the path is in a changelog section. A code block there does not count: it may show how to write one. */
export function isHistory({ block }: PathMention): boolean {
  if (block === null || block.kind === 'code' || (block.listDepth === 0 && block.kind !== 'row') || block.numbered)
    return false;
  return block.headings.some(({ level, text }) => level > 1 && text.length < MAX_TITLE_LENGTH && HISTORY.test(text));
}

/** Whether the document itself gives a script's code, with the path as its caption or its first comment. */
export function isCaption({ block, next, start, written }: PathMention): boolean {
  if (block === null || !SCRIPT_FILE.test(written)) return false;
  if (block.kind === 'code') {
    const endsLine = block.text[start + written.length] === '\n';
    return endsLine && start < MAX_TITLE_LENGTH && COMMENT_OPENING.test(block.text.slice(0, start));
  }
  if (next?.kind !== 'code' || block.text.length > written.length + 20) return false;
  return next.text.startsWith('#!') || SCRIPT_LANGUAGE.test(next.language);
}
