// What the words around a path say about it, in English and Chinese.
import type { Block } from '../markdown/document.js';
import { DOCUMENT_FILE, SCRIPT_FILE } from './file-kinds.js';
import type { Mention } from './mentions.js';
import type { Excuse, Use } from './reference.js';

/** The mention's sentence, or its row or line, on either side of it. */
export interface Sentence {
  readonly before: string;
  readonly after: string;
  /** The end of the text that introduces its list or block. */
  readonly lead: string;
}

const REACH = 200;

/** Whole English words that are no part of a path, or Chinese ones anywhere. */
function words(english: string, chinese: string): string {
  return `(?:(?<![\\w/.-])(?:${english})(?![\\w/-]|\\.\\w)|${chinese})`;
}
const pattern = (source: string, flags: string = 'i'): RegExp => new RegExp(source, flags);

const RUN = words('(?:re-?)?run|running|execute|invoke|call|launch', '运行|执行|调用');
const READ = words(
  'see|read|load|open|consult|refer to|follow(?:ing)?|review|study|copy|apply|per|(?:described|documented|defined|listed|explained|found|available|details) (?:in|at)',
  '见|参考|参阅|参照|阅读|读取|查看|查阅|加载|按照|遵循',
);
const USE = words('use|using|via|with|from', '使用|通过|用');
const WRITE = words(
  '(?:sav|creat|generat|stor|produc|updat|cach|nam)(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|(?:output|append|add|record|export|download|emit|persist|scaffold)(?:s|ed)?|put|place|log(?:s|ged)?',
  '保存|写入|写到|写进|创建|新建|生成|输出|存入|存到|存放|存储|记录|追加|添加|更新|导出|下载',
);
const VERB = pattern(`(${RUN})|(${READ})|(${USE})|(${WRITE})`, 'gi');
/** What may stand between a verb of writing and the file that is written. */
const LEADS_TO_OUTPUT =
  /^(?:[\s*:：`"'(（]|an? |the |new |file |script |called |一个|文件|脚本)*$|(?:\b(?:to|into|as|in|at|under)|[到至为入于在])[\s*:：`"']*$/i;
const IS_WRITTEN = pattern(
  `^[\\s\`*)(:—–-]*${words('(?:is|are|gets?|will be) (?:auto\\w*[- ]?)?(?:created|generated|written|saved)|auto-?(?:generated|created)|generated|created', '(?:会|将|由.{1,20})?(?:自动)?(?:生成|创建)')}`,
);

const POINTS_TO = pattern(`(?:${READ}|${RUN})[^,;()]{0,30}$`);
const OPTIONAL = pattern(
  words(
    "(?:if|when|whether|unless)\\b.{0,120}\\b(?:exists?|present|absent|missing|has (?:an?|its|one)|there is)|if (?:available|any|found|provided)|(?:does not|doesn't|may not) exist|(?:look|check)s? for|optional(?=\\))",
    '(?:如果?|若|是否).{0,60}(?:存在|已有)|不存在|[如若]有',
  ),
);
const ILLUSTRATION = pattern(
  words(
    'e\\.g\\.?|for (?:example|instance)|such as|like|imagine|suppose|might|would|could',
    '例如|比如|譬如|假设|[(（，]如(?![果需何])',
  ),
);
const SPECIMEN_LABEL =
  /^\W*(?:[❌✅✗✓]\W*)?(?:examples?|good|bad|wrong|correct|before|after|示例|反例|正例)[\s*]*[:：]|[❌✗]/i;
const HYPOTHETICAL = /^[^.,;]{0,30}\b(?:would|might|could)\b/i;
const FOREIGN = pattern(
  words(
    "(?:user'?s?|your|their|target|current|host|consuming) (?:own )?(?:\\w+ )?(?:project|repo|repository|codebase|app|workspace)(?:'s)?|(?:project|repo|repository|workspace)(?:'s| root)|(?:in|from) (?:the|this) (?:\\w+ )?(?:project|repo|repository)",
    '(?:用户|你|目标|当前)的?(?:项目|仓库)|(?:项目|仓库)(?:根目录|中|里|内|下)',
  ),
);
const FORBIDDEN = pattern(
  `${words("never|do not|don't|avoid|instead of|no|not", '不要|禁止|请勿|无需')}[^,;:，；|]{0,25}$`,
);
const WITHDRAWN = pattern(
  words(
    'no longer|(?:was|were|been|now) (?:removed|deleted|renamed|replaced|merged)|formerly|coming soon|not yet|to be (?:added|written|created|implemented)|(?<=\\()(?:planned|todo|future|deprecated|removed)',
    '已(?:删除|移除|废弃)|待(?:补充|实现|添加|创建)|计划中',
  ),
);
const BUNDLED = pattern(
  words(
    "bundled|(?:included|provided|accompanying|helper) \\w* ?(?:script|tool|file|template)s?|ships?|(?:this|the) skill(?:'s| (?:includes|provides|directory|folder))|(?:in|with) this skill",
    '内置|自带|附带|本技能|本 ?skill',
  ),
);
const INVENTORY = pattern(
  words(
    'resources?|references?|scripts?|assets|templates|(?:supporting|bundled|included|related|skill) files',
    '资源|参考|脚本|模板|文件清单',
  ),
);
const ENTRY_START = /(?:^|\|)[\s*_`>[\p{Extended_Pictographic}\uFE0F→-]*$|[:：→][\s*`]*$|\]\($/u;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|[。！？]/;

export function sentenceOf({ block, lead, start, written }: Mention): Sentence {
  if (!block) return { before: '', after: '', lead: '' };
  const end = start + written.length;
  const [before, after] = [block.text.slice(Math.max(0, start - REACH), start), block.text.slice(end, end + REACH)];
  const boundary = block.kind === 'code' ? '\n' : SENTENCE_END;
  return {
    before: before.split(boundary).at(-1) ?? '',
    after: after.split(boundary)[0] ?? '',
    lead: endOf(lead),
  };
}

function endOf(block: Block | null): string {
  return block?.text.slice(-REACH).split(SENTENCE_END).at(-1) ?? '';
}

/** What the nearest verb does with the path. */
export function useIn({ before, after }: Sentence, path: string): Use {
  if (IS_WRITTEN.test(after)) return 'write';
  const cell = before.slice(before.lastIndexOf('|') + 1);
  const verb = Array.from(cell.matchAll(VERB)).at(-1);
  if (!verb) return 'mention';
  const [text, run, read, use] = verb;
  const between = cell.slice(verb.index + text.length);
  const isNext = between.length < 30 && !/[,;，；]/.test(between);
  if (run) return isNext && !DOCUMENT_FILE.test(path) ? 'run' : 'mention';
  if (read) return 'read';
  if (use) return !isNext ? 'mention' : SCRIPT_FILE.test(path) && !/from/i.test(use) ? 'run' : 'read';
  return between.length < 60 && LEADS_TO_OUTPUT.test(between) ? 'write' : 'mention';
}

/** Why, by its own sentence, the path need not exist. */
export function excuseIn({ before, after, lead }: Sentence, mention: Mention, use: Use): Excuse | null {
  const whole = `${before} ${after}`;
  const clause = before.slice(before.lastIndexOf('|') + 1);
  if (WITHDRAWN.test(whole)) return 'withdrawn';
  if (mention.form === 'link') return SPECIMEN_LABEL.test(before) && !/example/i.test(before) ? 'illustration' : null;
  if (FORBIDDEN.test(clause)) return 'withdrawn';
  if (OPTIONAL.test(whole) || (mention.block?.kind === 'code' && OPTIONAL.test(lead))) return 'optional';

  const isPointedTo = POINTS_TO.test(clause);
  if (ILLUSTRATION.test(clause.slice(isPointedTo ? -20 : -120)) || HYPOTHETICAL.test(after)) return 'illustration';
  if (use === 'mention' && SPECIMEN_LABEL.test(before) && !/example/i.test(mention.written)) return 'illustration';
  const isOwnToRead =
    use === 'read' && !FOREIGN.test(`${before.slice(-30)} ${after.slice(0, 25).replace(/\b(?:to|into|for)\b.*/, '')}`);
  return !isOwnToRead && FOREIGN.test(`${lead} ${whole}`) && !BUNDLED.test(whole) ? 'foreign' : null;
}

export function saysBundled({ before, after, lead }: Sentence): boolean {
  return BUNDLED.test(`${lead} ${before} ${after}`);
}

/** Whether the path is what a list item, a cell or a label points to, and not a word in a sentence. */
export function isEntry({ before }: Sentence): boolean {
  return ENTRY_START.test(before);
}

/** Whether it stands under a heading or a line that announces the skill's own files. */
export function isUnderInventory({ block, lead }: Mention): boolean {
  const titles = [...(block?.headings.slice(-2) ?? []).filter(({ level }) => level > 1), ...(lead ? [lead] : [])];
  return titles.some(({ text }) => text.length < 60 && INVENTORY.test(text.replaceAll('/', ' ')));
}
