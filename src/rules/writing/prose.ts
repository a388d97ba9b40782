// Helpers for the rules that read a skill's prose.
import { sum } from '../../common/collections.js';
import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { anyOf, everywhere, sequence, words } from '../patterns.js';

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
