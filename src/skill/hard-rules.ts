// The sentences of a document, and which of them are hard rules: orders with "must", "never", "always" and the like.
import { memoizeWeakly } from '../common/collections.js';
import type { Block, ParsedMarkdown } from './markdown/document.js';

export type Force = 'requires' | 'forbids';

export interface Sentence {
  readonly line: number;
  /** Without Markdown's emphasis. */
  readonly text: string;
  /** Null unless it is a hard rule. */
  readonly force: Force | null;
}

/** "Never" and "always" give an order only where a clause starts. "The API never returns null" is a fact. */
const CLAUSE = String.raw`(?:^[^\p{L}]{0,8}|[:;,(—–] ?| - |\b(?:and|but|so|you|should|please) )`;
/** After those two words, a verb in the third person or the past also states a fact. */
const NOT_AN_ORDER = String.raw`(?! (?:\p{L}*[^su\P{L}]s|\p{L}*[^e\P{L}]ed|an?|the|been|true|false|available|present|on|null)\b)(?= [\p{L}\d])`;
const FORBIDS = new RegExp(
  String.raw`\bmust(?: not|n['’]t| never)\b|${CLAUSE}never${NOT_AN_ORDER}|(?:^[^\p{L}]{0,8}|: )do not (?!worry|hesitate)|禁止|严禁|嚴禁|不得(?![不已])|不允许|不允許|绝不|絕不|切勿|请勿|不要`,
  'iu',
);
const REQUIRES = new RegExp(String.raw`\bmust\b(?!-)|${CLAUSE}always${NOT_AN_ORDER}|必须|必須|务必|務必|一定要`, 'iu');
const SHOUTED = /\b(?:(NEVER|D[Oo] NOT|do NOT|DON['’]T)|ALWAYS) /;
/** A heading or a label, such as "NEVER:", that makes a rule of each item in the list below it. */
const LIST_LABEL = /^[^\p{L}]{0,8}(?:you )?(never|must not|must|always|禁止|严禁|必须)(?: do|事项)?[^\p{L}]{0,8}$/iu;
export const SENTENCE_END = /(?<=[.!?]["”')]?\*{0,3})(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.)\s(?=[^\p{Ll}])|(?<=[。！？；])/u;
const SENTENCE_OR_CELL_END = new RegExp(`${SENTENCE_END.source}| \\| `, 'u');
const QUOTED = /`[^`]{0,200}`|"[^"]{0,300}"|“[^”]{0,300}”|「[^」]{0,300}」/g;

/** Code has no rules, but a rule may move into a prompt or a template, so each of its lines is a sentence. */
export const sentencesIn = memoizeWeakly(({ blocks }: ParsedMarkdown): readonly Sentence[] => {
  let label: string | undefined;
  return blocks.flatMap((block) => {
    if (block.kind === 'code')
      return block.text.split('\n').map((text, index) => ({ line: block.line + index, text, force: null }));
    // Emphasis is removed only at the edge of a word. Inside one it may be part of a password, which must stay maskable.
    const text = block.text.replace(
      /(?<=^|[\s(])(?:\*{1,3}|__)(?=\S)|(?<=\S)(?:\*{1,3}|__)(?=[.,:;!?)]{0,2}(?:\s|$))/g,
      '',
    );
    const ownLabel = LIST_LABEL.exec(text)?.[1];
    if (ownLabel !== undefined || block.listDepth === 0) label = ownLabel;
    return ownLabel === undefined ? split(block, text, label) : [];
  });
});

function split({ line, kind }: Block, source: string, label: string | undefined): Sentence[] {
  let [at, current] = [0, line];
  return source.split(SENTENCE_OR_CELL_END).map((part, index): Sentence => {
    for (const start = source.indexOf(part, at); at < start; at++) if (source[at] === '\n') current++;
    const text = part.replace(/\s+/g, ' ').replace(/^[| ]+|[| ]{1,3}$/g, '');
    // A heading or a sentence that ends with a colon only announces what follows.
    if (kind === 'heading' || /[:：?？]$/.test(text)) return { line: current, text, force: null };
    if (label === undefined || index > 0) return { line: current, text, force: forceOf(text) };
    return { line: current, text: `${label}: ${text}`, force: forceOf(`${label} do it`) };
  });
}

function forceOf(sentence: string): Force | null {
  const own = sentence.replace(QUOTED, 'it');
  const shouted = SHOUTED.exec(own);
  if (FORBIDS.test(own) || shouted?.[1]) return 'forbids';
  return REQUIRES.test(own) || shouted ? 'requires' : null;
}
