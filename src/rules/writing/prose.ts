// Helpers for the rules that read a skill's prose.
import { sum } from '../../common/collections.js';
import { holdsSkill } from '../../skill/layout.js';
import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { childOf, parentOf } from '../../tree/tree.js';
import { anyOf, everywhere, sequence, words } from '../patterns.js';
import type { RuleContext } from '../rule.js';

const SAMPLE_LENGTH = 2000;
const HAN = /\p{sc=Han}/gu;
const LETTER = /\p{L}/gu;
const OTHER_LETTER = /[^\P{L}A-Za-z\p{sc=Han}]/gu;
const DEPRECATED = /^\W*deprecated\b|\bdeprecated (?:skill|alias|shim|stub|compatibility)|^\P{L}*已[弃废]/iu;
const ENGLISH_WORD = everywhere(words('the, and, to, of, for, with, when, that, this, is, are, you, from, or, it'));
/** Short, common words of the other languages that are written in Latin letters. */
const OTHER_WORD = everywhere(
  words(
    'de, la, el, los, las, una?, para, con, que, del, por, cuando, les?, des, une, et, pour, avec, dans, quand',
    'der, die, das, und, mit, wenn, eine?, oder, von, uma?, quando, il, di, che, della, het, een, van, voor',
    'yang, dan, untuk, dengan, bir, ve, ile, och, att, og, til, dla, jest, oraz',
  ),
);

const COMMAND_VERB = words(
  'add, always, apply, ask, avoid, build, call, check, choose, confirm, copy, create, decide, define, do, don.t',
  'edit, ensure, extract, fetch, find, fix, follow, generate, get, give, identify, if, include, install, keep, list',
  'load, look, make, never, offer, open, pass, pick, prefer, present, provide, put, read, remove, replace, report',
  'return, review, run, save, search, see, select, send, set, show, start, stop, tell, test, try, update, use',
  'validate, verify, wait, when, write',
);
const INSTRUCTION = anyOf(
  sequence(/(?:^|[.:] )[*_]{0,2}/, COMMAND_VERB),
  words('must, should'),
  /请|必须|不要|禁止|务必|应该|使用|运行|执行|检查|确认|询问|读取|如果/,
);

/** Whether text seems to be English or Chinese. Text in no language, such as code, counts too. */
export function isEnglishOrChinese(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  if (count(OTHER_WORD) > count(ENGLISH_WORD)) return false;
  const otherLetters = count(OTHER_LETTER);
  return otherLetters === 0 || otherLetters < 0.03 * count(LETTER);
}

/** A deprecated skill only points to its replacement, so it needs no trigger and no example. */
export function isDeprecated(description: string | null): boolean {
  return DEPRECATED.test(description ?? '');
}

const MAX_ALIAS_LENGTH = 400;
const SKILL_NAME = /[a-z][a-z\d]*(?:[:_-][a-z\d]+)*/;
const MARKED_NAME = anyOf(sequence(/[`*"“]/, SKILL_NAME, /[`*"”]/), /[a-z\d]+(?:[:-][a-z\d]+)+/);
const HANDS_OVER = anyOf(
  // `/name` or `$name`, but not a path or an argument.
  sequence(/(?:^|[^\w/.<~:$-])[/$](?!arguments|todo)/, SKILL_NAME, /(?![\w/-]|\.\w)/),
  sequence(MARKED_NAME, /\*? ?(?:skill\b|技能|スキル|스킬)/),
  sequence(/(?:\bskill|技能|\balias (?:for|of)|\bshortcut (?:for|to))[ :：(]{0,2}\*?/, MARKED_NAME),
  /\/SKILL\.md\b|\b(?:use|run|invoke|load|call|follow) the (?!right|best|same)[\w-]+ skill\b/,
);

/** Whether the body only hands over to another skill, and so is short on purpose. */
export function isAlias({ body, frontmatter, folderName, tree, path }: Skill): boolean {
  const text = instructionText(body);
  if (text.length > MAX_ALIAS_LENGTH) return false;
  const ownNames = [frontmatter.name, folderName];
  const others = text.replace(/[\w-]+/g, (word) => (ownNames.includes(word) ? '' : word));
  const isSibling = (name: string): boolean => holdsSkill(tree, childOf(parentOf(path), name.replace(/[^\w-]/g, '')));
  return HANDS_OVER.test(others) || (others.match(everywhere(MARKED_NAME)) ?? []).some(isSibling);
}

/** The body without its headings and comments. */
export function instructionText({ blocks }: MarkdownDocument): string {
  return blocks
    .filter(({ kind, text }) => kind !== 'heading' && !text.startsWith('<!--'))
    .map(({ text }) => text)
    .join('\n');
}

/** The skill as it was before the change. Null for a new skill, even one that began as a copy. */
export function previousVersion({ tree, path }: Skill, { base }: RuleContext): Skill | null {
  const before = base?.skill;
  if (!before || !isParsed(before)) return null;
  return before.path === path || !holdsSkill(tree, before.path) ? before : null;
}

export function proseOf({ blocks }: MarkdownDocument): string {
  return blocks.flatMap((block) => (block.kind === 'code' ? [] : [block.text])).join('\n');
}

/** Two Chinese characters count as one word. */
export function countDistinctWords(text: string): number {
  const spaced = new Set(
    text
      .replace(HAN, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu),
  );
  const unspaced = new Set(text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu));
  return spaced.size + unspaced.size / 2;
}

export function countLines(blocks: readonly Block[]): number {
  return sum(blocks.map(({ text }) => text.trimEnd().split('\n').length));
}

/** A numbered step, or a paragraph that tells the reader what to do. */
export function isInstruction(block: Block): boolean {
  return block.kind === 'paragraph' && (block.numbered || INSTRUCTION.test(block.text));
}
