// Detects a rewrite that copies the suite's answers instead of teaching the task.
import { groupBy } from '../../../common/collections.js';
import type { Case, Check } from '../../../harness/suite/suite.js';
import { taskOf } from './split.js';

/** About eight words of English or sixteen Chinese characters. A passage this long is not repeated by chance. */
const PASSAGE_BYTES = 48;

/** A check or prompt that is shorter than a passage still counts if it is this long and is copied whole. */
const SENTENCE_BYTES = 24;

/** How much of any one text the rewriter sees. */
export const MAX_EXCERPT_LENGTH = 2000;

/** One or two ordinary words from a case can be part of a general rule. */
const MIN_PLAIN_WORDS = 3;
const MIN_VALUE_LENGTH = 3;

const TOKEN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;

interface RewriteAndCases {
  readonly original: string;
  readonly rewrite: string;
  /** The rewriter sees only these, so a match with a held-out case is not a copy. */
  readonly training: readonly Case[];
  readonly heldOut: readonly Case[];
}

/**
 * Text from the training cases that is in the rewrite but not in the original: a passage of a prompt, check or expected
 * output, or a value that only one task expects. A value that several tasks expect is a convention, which a skill
 * should teach.
 */
export function pastedAnswers({ original, rewrite, training, heldOut }: RewriteAndCases): string[] {
  const [before, after] = [spaced(tokensOf(original)), spaced(tokensOf(rewrite))];
  const isAdded = (tokens: readonly string[]): boolean =>
    tokens.length > 0 && after.includes(spaced(tokens)) && !before.includes(spaced(tokens));

  const copied = training.flatMap(sentencesOf).filter((text) => passagesOf(text).some(isAdded));
  // A check's name counts only if it is copied whole, because it may quote a sentence that every result needs.
  const named = training
    .flatMap(({ checks }) => checks.filter((check) => !valuesOf(check).includes(check.text)).map(({ text }) => text))
    .filter((text) => Buffer.byteLength(text) >= SENTENCE_BYTES && isAdded(tokensOf(text)));
  const wanted = [...training, ...heldOut].flatMap((one) =>
    one.checks.flatMap(valuesOf).map((value) => ({ value, task: taskOf(one), isShown: training.includes(one) })),
  );
  const values = [...groupBy(wanted, ({ value }) => spaced(tokensOf(value))).values()]
    .filter((uses) => new Set(uses.map(({ task }) => task)).size === 1)
    .flatMap((uses) => uses.slice(0, 1))
    .filter(({ value, isShown }) => isShown && value.length >= MIN_VALUE_LENGTH && isAdded(tokensOf(value)))
    .map(({ value }) => value);
  const areAnswers = values.length >= MIN_PLAIN_WORDS || values.some(isDistinctive);
  return [...new Set([...copied, ...named, ...(areAnswers ? values : [])])];
}

function sentencesOf({ prompt, expectedOutput, checks }: Case): string[] {
  const judged = checks.flatMap(({ test }) => {
    if (test.kind === 'statement') return test.statement;
    return test.kind === 'rubric' ? test.criteria : [];
  });
  return [prompt, expectedOutput ?? '', ...judged].map((text) => text.slice(0, MAX_EXCERPT_LENGTH));
}

/** The literal text that a check looks for. */
function valuesOf({ test }: Check): readonly string[] {
  if (test.kind === 'keywords') return test.need === 'none' ? [] : test.words;
  if (test.kind !== 'regex' || test.need === 'none') return [];
  const syntax = /\\[a-zA-Z]|\[[^\]]*\]|\{[\d,]+\}|\(\?<?[:=!]|(?<!\\)[.*+?|()^$]/;
  return test.patterns.flatMap(({ source }) => source.split(syntax)).map((part) => part.replaceAll('\\', '').trim());
}

/** True for a number, a code or a whole phrase. */
function isDistinctive(value: string): boolean {
  return /\d/.test(value) || Buffer.byteLength(value) >= SENTENCE_BYTES;
}

/** Every sequence of words that is just long enough to be a passage. */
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

/** Adds a space at each end, so that a search matches whole words only. */
function spaced(tokens: readonly string[]): string {
  return ` ${tokens.join(' ')} `;
}
