// Splits instructions into passages, the units of an edit: a sentence, a heading, a table row or a code block.
import { memoizeWeakly } from '../../../common/collections.js';
import { SENTENCE_END } from '../../../skill/hard-rules.js';
import { type Block, MarkdownDocument } from '../../../skill/markdown/document.js';
import { isProse } from './agent-files.js';
import type { InstructionFile, Instructions } from './types.js';
import { withoutOwnVersion } from './own-version.js';

export interface Passage {
  readonly kind: 'sentence' | 'heading' | 'row' | 'code';
  readonly file: string;
  readonly line: number;
  /** The file's own words. Only code has line ends. */
  readonly text: string;
  /** Equal for passages that differ only in whitespace, numbering or the style of their marks. */
  readonly key: string;
  /** Whether it is the one heading of level 1 in its file. */
  isTitle: boolean;
  /** The heading, the introducing sentence, the list item or the table header that it stands under. */
  readonly parent: Passage | null;
  readonly children: Passage[];
  /** The first sentence of its paragraph, unless it is that itself. */
  readonly opener: Passage | null;
  /** The sentence before it, if it refers to that with a word such as "it" or "then". */
  readonly antecedent: Passage | null;
  /** The sentence after it, if that limits it, as "But not in tests." does. */
  qualifier: Passage | null;
}

/** A passage that later blocks may stand under. */
interface Opening {
  readonly passage: Passage;
  readonly block: Block;
  /** `section` and `label` last until the next of their kind. `next` takes the one list, table or block that follows. */
  readonly reach: 'section' | 'label' | 'item' | 'table' | 'next';
  first?: Block;
}

export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const SPACE_BY_UNSPACED = new RegExp(
  ` (?=[${UNSPACED}，。；：！？、（）])|(?<=[${UNSPACED}，。；：！？、（）]) `,
  'gu',
);
/** `SENTENCE_END` does not end a sentence after a number, which may be that of a step. */
const END = new RegExp(String.raw`${SENTENCE_END.source}|(?<=\p{Ll} \d{1,9}\.) (?=\p{Lu})`, 'u');
const NUMBERING =
  /^(\W{0,4})(?:(?:step|phase|stage|rule|part|步骤|第) ?\d{1,3}(?:\.\d{1,3}|[a-z])?步?[.:：)]?|\d{1,3}(?:\.\d{1,3}){0,3}[.:)、]|\d{1,2}(?:\.\d{1,2}){1,3}(?= ))(?!\d) ?/i;
const LIST_MARKER = /^[\s>]*(?:[-*+]|\d{1,9}[.)])(?:\s|$)/;
const ENDS_WITH_COLON = /[:：][*_]{0,3}$/;
/** One that is long, or ends like a sentence, is a rule and not a label. */
const BOLD_LINE = /^\*\*[^*]{0,60}[^*.!。！]\*\*[:：]?$/;
const ANNOUNCES = /\b(?:following|follows|these|below|this (?:order|format|structure|template))\b|以下|如下|下列|次の/i;
const REFERS_BACK =
  /^\W{0,3}(?:(?:it|they|this|that|these|those|then|otherwise|instead)\b|否则|然后)|\b(?:do (?:so|this|that)|them)\b/i;
const QUALIFIES =
  /^\W{0,4}(?:(?:but|however|except|unless|otherwise|alternatively|(?:the |one )?(?:only )?exceptions?|only (?:if|when|for|do)|(?:skip|ignore|omit|do) (?:this|that|it)|(?:this|that|it)(?: rule| step)? (?:only|applies|does not apply|doesn['’]t apply|is (?:optional|not required|no longer)))\b|但|除非|不过|例外|ただし)/i;

export function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** One line, however it was wrapped. Chinese and Japanese may be wrapped between any two characters. */
export function unwrapped(text: string): string {
  return collapse(text).replace(SPACE_BY_UNSPACED, '');
}

export function withoutPadding(row: string): string {
  return unwrapped(row.replace(/^[\s>]+/, ''))
    .replace(/ ?\| ?/g, '|')
    .replace(/^\||\|$/g, '');
}

/** The lines that are not blank, with their indentation. */
export function codeLines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trimEnd() || []);
}

/** In the order of the files, and of their text. */
export const passagesOf = memoizeWeakly((skill: Instructions): readonly Passage[] =>
  skill.files.flatMap((file, index) =>
    passagesIn(index === 0 ? { ...file, text: withoutOwnVersion(file.text, skill) } : file),
  ),
);

function passagesIn({ path, text, firstLine = 1 }: InstructionFile): Passage[] {
  const passages: Passage[] = [];
  const add = (
    kind: Passage['kind'],
    line: number,
    own: string,
    parent: Passage | null,
    neighbours: Pick<Passage, 'opener' | 'antecedent'> = { opener: null, antecedent: null },
  ): Passage => {
    const place = { file: path, line: firstLine - 1 + line };
    const passage = {
      kind,
      ...place,
      text: own,
      key: keyOf(kind, own),
      isTitle: false,
      parent,
      children: [],
      ...neighbours,
      qualifier: null,
    };
    parent?.children.push(passage);
    passages.push(passage);
    return passage;
  };
  if (!isProse(path)) return text.trim() === '' ? [] : [add('code', 1, text, null)];

  const { blocks, lines, parsed } = new MarkdownDocument(path, text);
  const header = text.slice(0, text.length - parsed.text.length);
  if (header !== '') add('code', 1, header, null);
  const titles = blocks.filter((block) => block.kind === 'heading' && levelOf(block) === 1);
  const open: Opening[] = [];
  let previous: Block | undefined;
  for (const block of blocks) {
    const startsItem = block.listDepth > 0 && LIST_MARKER.test(lines[block.line - 1] ?? '');
    for (let top = open.at(-1); top && !holds(top, block, previous, startsItem); top = open.at(-1)) open.pop();
    const parent = open.at(-1)?.passage ?? null;
    for (const opening of open) opening.first ??= block;
    previous = block;

    if (block.kind === 'code') add('code', block.line, block.text, parent);
    else if (block.kind === 'heading') {
      const passage = add('heading', block.line, collapse(block.text), parent);
      passage.isTitle = titles.length === 1 && titles[0] === block;
      open.push({ passage, block, reach: 'section' });
    } else if (block.kind === 'row') {
      const passage = add('row', block.line, collapse(block.text), parent);
      if (open.at(-1)?.reach !== 'table') open.push({ passage, block, reach: 'table' });
    } else {
      const own: Passage[] = [];
      for (const { line, text: sentence } of sentencesOf(block)) {
        const before = passages.at(-1);
        const antecedent = (REFERS_BACK.test(sentence) && own.at(-1)) || null;
        const passage = add('sentence', line, sentence, parent, { opener: own[0] ?? null, antecedent });
        if (before && before.kind !== 'heading' && QUALIFIES.test(sentence)) before.qualifier = passage;
        own.push(passage);
      }
      const [first, last] = [own[0], own.at(-1)];
      if (!first || !last) continue;
      if (startsItem) open.push({ passage: first, block, reach: 'item' });
      if (block.listDepth === 0 && BOLD_LINE.test(block.text)) open.push({ passage: first, block, reach: 'label' });
      else open.push({ passage: last, block, reach: 'next' });
    }
  }
  for (const [label, target] of parsed.definitions) add('sentence', lines.length, `[${label}]: ${target}`, null);
  return passages;
}

/** Whether a block still stands under an opening. */
function holds(
  { passage, block: own, reach, first }: Opening,
  block: Block,
  previous: Block | undefined,
  startsItem: boolean,
): boolean {
  if (block.kind === 'heading') return reach === 'section' && levelOf(block) > levelOf(own);
  const isDeeper = block.listDepth > own.listDepth;
  switch (reach) {
    case 'section':
      return true;
    case 'label':
      return block.listDepth > 0 || !BOLD_LINE.test(block.text);
    case 'item':
      return isDeeper || (block.listDepth === own.listDepth && !startsItem);
    case 'table':
      // The line below the header holds no block.
      return block.kind === 'row' && block.line === (previous?.line ?? 0) + (previous === own ? 2 : 1);
    case 'next': {
      const announces = ENDS_WITH_COLON.test(passage.text.slice(-4));
      const isSetOff = block.kind === 'code' || block.kind === 'row' || (announces && block.quoted && !own.quoted);
      if (first) return first.listDepth > own.listDepth ? isDeeper : isSetOff && block.listDepth === own.listDepth;
      if (isDeeper) return announces || ANNOUNCES.test(passage.text) || !/[.!。！]\W{0,3}$/.test(passage.text);
      if (startsItem) return false;
      return isSetOff || (announces && !ENDS_WITH_COLON.test(block.text.slice(-4)));
    }
  }
}

function levelOf({ headings }: Block): number {
  return headings.at(-1)?.level ?? 0;
}

/** Split after the whitespace is collapsed, so that wrapping cannot change where a sentence ends. */
function sentencesOf({ text, line }: Block): { line: number; text: string }[] {
  const lines = text.split('\n').map(collapse);
  const whole = lines.join(' ');
  let [at, index, lineEnd] = [0, 0, lines[0]?.length ?? 0];
  return whole.split(END).flatMap((part) => {
    const sentence = part.trim();
    const start = whole.indexOf(sentence, at);
    at = start + sentence.length;
    while (start > lineEnd) lineEnd += 1 + (lines[++index]?.length ?? 0);
    return /[\p{L}\p{N}]/u.test(sentence) ? { line: line + index, text: collapse(sentence) } : [];
  });
}

function keyOf(kind: Passage['kind'], text: string): string {
  if (kind === 'code') return codeLines(text).join('\n');
  const plain = kind === 'row' ? withoutPadding(text).replace(/^\d{1,3}\|/, '') : unwrapped(text);
  const unnumbered = kind === 'heading' || plain.startsWith('**') ? plain.replace(NUMBERING, '$1') : plain;
  // Formatters swap the two marks of emphasis, and the kinds of quote.
  return unnumbered
    .replace(/`[^`]{1,300}`|(?<![\p{L}\p{N}_])_{1,3}|_{1,3}(?![\p{L}\p{N}_])/gu, (mark) =>
      mark.startsWith('`') ? mark : '*'.repeat(mark.length),
    )
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[.。]$/, '');
}
