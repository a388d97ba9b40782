// Tells a rewrite that teaches the task from one that carries the suite's answers.
import type { Case, Check } from '../../../harness/suite/suite.js';
import { groupBy } from '../../../common/collections.js';
import { taskOf } from './split.js';

/** About eight words of English or sixteen Chinese characters. So long a passage is not repeated by chance. */
const PASSAGE_BYTES = 48;

/** A check or a prompt shorter than a passage counts as a whole, from this length. */
const SENTENCE_BYTES = 24;

/** The rewriter is shown no more of any one text. */
export const LONGEST_EXCERPT = 2000;

/** One ordinary word of one case may well belong in a general rule. */
const FEWEST_PLAIN_WORDS = 3;
const SHORTEST_VALUE = 3;

const TOKEN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;

export interface Rewriting {
  readonly original: string;
  readonly rewrite: string;
  /** Only these can have been pasted. What matches a held-out case, the rewriter thought of by itself. */
  readonly training: readonly Case[];
  readonly heldOut: readonly Case[];
}

/**
 * What the rewrite took from the training cases and the original lacks: a passage of a prompt, a check or an expected
 * output, or the values that one task alone must give. A keyword that several tasks need is a convention, and teaching
 * it is what a skill is for.
 */
export function pastedAnswers({ original, rewrite, training, heldOut }: Rewriting): string[] {
  const [before, after] = [spaced(tokensOf(original)), spaced(tokensOf(rewrite))];
  const isAdded = (tokens: readonly string[]): boolean =>
    tokens.length > 0 && after.includes(spaced(tokens)) && !before.includes(spaced(tokens));

  const copied = training.flatMap(sentencesOf).filter((text) => passagesOf(text).some(isAdded));
  // Only as a whole, since the name of a check may quote a sentence that every result must have.
  const named = training
    .flatMap(({ checks }) => checks.filter((check) => !valuesOf(check).includes(check.text)).map(({ text }) => text))
    .filter((text) => Buffer.byteLength(text) >= SENTENCE_BYTES && isAdded(tokensOf(text)));
  const wanted = [...training, ...heldOut].flatMap((one) =>
    one.checks.flatMap(valuesOf).map((value) => ({ value, task: taskOf(one), isShown: training.includes(one) })),
  );
  const values = [...groupBy(wanted, ({ value }) => spaced(tokensOf(value))).values()]
    .filter((uses) => new Set(uses.map(({ task }) => task)).size === 1)
    .flatMap((uses) => uses.slice(0, 1))
    .filter(({ value, isShown }) => isShown && value.length >= SHORTEST_VALUE && isAdded(tokensOf(value)))
    .map(({ value }) => value);
  const areAnswers = values.length >= FEWEST_PLAIN_WORDS || values.some(isDistinctive);
  return [...new Set([...copied, ...named, ...(areAnswers ? values : [])])];
}

function sentencesOf({ prompt, expectedOutput, checks }: Case): string[] {
  const judged = checks.flatMap(({ test }) => {
    if (test.kind === 'statement') return test.statement;
    return test.kind === 'rubric' ? test.criteria : [];
  });
  return [prompt, expectedOutput ?? '', ...judged].map((text) => text.slice(0, LONGEST_EXCERPT));
}

/** The literal text that a check looks for. */
function valuesOf({ test }: Check): readonly string[] {
  if (test.kind === 'keywords') return test.need === 'none' ? [] : test.words;
  if (test.kind !== 'regex' || test.need === 'none') return [];
  const syntax = /\\[a-zA-Z]|\[[^\]]*\]|\{[\d,]+\}|\(\?<?[:=!]|(?<!\\)[.*+?|()^$]/;
  return test.patterns.flatMap(({ source }) => source.split(syntax)).map((part) => part.replaceAll('\\', '').trim());
}

/** A figure, a code or a whole phrase. */
function isDistinctive(value: string): boolean {
  return /\d/.test(value) || Buffer.byteLength(value) >= SENTENCE_BYTES;
}

/** Every run of words that is just long enough to be a passage. */
function passagesOf(text: string): string[][] {
  const tokens = tokensOf(text);
  const passages: string[][] = [];
  for (let start = 0, end = 1; end <= tokens.length;) {
    if (sizeOf(tokens.slice(start, end)) < PASSAGE_BYTES) end++;
    else passages.push(tokens.slice(start++, end));
  }
  return passages.length === 0 && sizeOf(tokens) >= SENTENCE_BYTES ? [tokens] : passages;
}

function sizeOf(tokens: readonly string[]): number {
  return Buffer.byteLength(tokens.join(' ').replace(/(?<=[^\p{ASCII}]) /gu, ''));
}

function tokensOf(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().match(TOKEN) ?? [];
}

/** With a space at each end, so that a search matches whole words only. */
function spaced(tokens: readonly string[]): string {
  return ` ${tokens.join(' ')} `;
}
