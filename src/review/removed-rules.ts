// Finds the hard rules that a change deletes. A rule that is reworded, or moved to any file, is not deleted.
import { groupBy, uniqueBy } from '../common/collections.js';
import { isTestInput } from '../common/test-input.js';
import { truncate } from '../common/text.js';
import { maskSecrets } from '../common/secrets/mask.js';
import type { RemovedRule } from '../report/behaviour.js';
import { type Sentence, sentencesIn } from '../skill/hard-rules.js';
import { MarkdownDocument } from '../skill/markdown/document.js';
import { isForPeople } from '../skill/references/file-kinds.js';
import type { Skill } from '../skill/skill.js';
import { entriesBelow, readTextIfSmall, resolvePath, type Tree } from '../tree/tree.js';

/** How much of a rule's words a sentence must have to be that rule. New text is likely to be its rewording. */
export const SHARE = { inNewText: 0.4, elsewhere: 0.75 };
const MIN_WORDS = 2;
/** A word that more sentences have says nothing about where a rule went. Skipping it keeps the search linear. */
const MAX_SENTENCES_WITH_WORD = 500;
const MAX_RULE_LENGTH = 400;
const FILLER = new Set(
  'a an and any are as at be by do for from if in is it its no not of on or so that the their them then these this to use when with you your always must never don should may'.split(
    ' ',
  ),
);
const SOFT =
  /\b(?:should|may|prefer|preferably|usually|ideally|optional(?:ly)?|try to|consider|(?:if|when|where) possible)\b|建议|尽量|可以/i;

const EXCEPTION = /\b(?:unless|except)\b|除非/i;

/** Gives the sentence that has the largest share of these words, and that share. */
export type SentenceFinder<One = Sentence> = (words: ReadonlySet<string>) => { sentence: One; share: number } | null;

/** `addedElsewhere` is called only if a rule is no longer in the skill. */
export async function findRemovedRules(
  base: Skill,
  head: Skill,
  addedElsewhere: () => Promise<SentenceFinder>,
): Promise<RemovedRule[]> {
  const headLines = new Map(head.documents.map(({ file, lines }) => [file, lines]));
  const losesLines = ({ file, lines }: MarkdownDocument): boolean => {
    if (lines === headLines.get(file)) return false;
    const kept = new Set(headLines.get(file));
    return lines.some((line) => !kept.has(line));
  };
  const edited = base.documents.filter((document) => instructsAgent(document.file) && losesLines(document));
  const rules = edited.flatMap(({ file, parsed }) =>
    sentencesIn(parsed).flatMap((sentence) => (sentence.force ? { ...sentence, file } : [])),
  );
  if (rules.length === 0) return [];
  const now = sentencesOf(head.documents);
  const gone = uniqueBy(without(rules, now), ({ text }) => text);
  if (gone.length === 0) return [];

  const [inNewText, inSkill] = [finderIn(without(now, sentencesOf(base.documents))), finderIn(now)];
  const removed: RemovedRule[] = [];
  for (const rule of gone) {
    const words = wordsOf(rule.text);
    if (words.size < MIN_WORDS) continue;
    const place = { file: rule.file, line: rule.line, text: quotation(rule) };
    const successor = inNewText(words);
    if (successor && successor.share >= SHARE.inNewText) {
      if (weakens(successor.sentence, rule)) removed.push({ ...place, now: quotation(successor.sentence) });
    } else if (!holds(inSkill, words) && !holds(await addedElsewhere(), words)) removed.push(place);
  }
  return removed;
}

/** Searches the sentences that the change adds to any Markdown file of the repository. */
export async function findAddedSentences(base: Tree, head: Tree): Promise<SentenceFinder> {
  const read = async (tree: Tree, path: string): Promise<Sentence[]> =>
    sentencesOf([new MarkdownDocument(path, (await readTextIfSmall(tree, path)) ?? '')]);
  const added: Sentence[][] = [];
  for (const file of entriesBelow(head, '')) {
    if (file.kind !== 'file' || !/\.md$/i.test(file.path) || !instructsAgent(file.path)) continue;
    const before = resolvePath(base, file.path);
    if (before.kind === 'file' && before.objectId === file.objectId) continue;
    added.push(without(await read(head, file.path), await read(base, file.path)));
  }
  return finderIn(uniqueBy(added.flat(), ({ text }) => text));
}

function instructsAgent(file: string): boolean {
  return !isForPeople(file) && !isTestInput(file);
}

function sentencesOf(documents: readonly MarkdownDocument[]): Sentence[] {
  return documents.flatMap(({ parsed }) => sentencesIn(parsed));
}

function without<One extends Sentence>(sentences: readonly One[], others: readonly Sentence[]): One[] {
  const texts = new Set(others.map(({ text }) => text));
  return sentences.filter(({ text }) => !texts.has(text));
}

function holds(find: SentenceFinder, words: ReadonlySet<string>): boolean {
  return (find(words)?.share ?? 0) >= SHARE.elsewhere;
}

/** Only a sentence that is otherwise the same shows that the rule's force changed, and not just its wording. */
function weakens(now: Sentence, rule: Sentence): boolean {
  const [before, after] = [wordsOf(rule.text), wordsOf(now.text.replace(SOFT, ''))];
  const shared = [...before].filter((word) => after.has(word)).length;
  if (shared >= SHARE.elsewhere * before.size && EXCEPTION.test(now.text) && !EXCEPTION.test(rule.text)) return true;
  if (shared < SHARE.elsewhere * Math.max(before.size, after.size)) return false;
  if (now.force === null) return SOFT.test(now.text) && !SOFT.test(rule.text);
  return now.force !== rule.force && shared === before.size && shared === after.size;
}

function quotation({ text }: Sentence): string {
  // Mask first, because a truncated password would no longer be recognised.
  return truncate(maskSecrets(text), MAX_RULE_LENGTH);
}

/** The start of each word, so that its ending may change. Chinese has no spaces, so there each pair of characters. */
export function wordsOf(text: string): Set<string> {
  const plain = text.toLowerCase().replace(/必须|必須|务必|禁止|严禁|不得|不要|绝不/g, ' ');
  const pairs = Array.from(plain.matchAll(/(?=(\p{sc=Han}{2}))/gu), ([, pair = '']) => pair);
  const words = (plain.match(/[^\P{L}\p{sc=Han}]{2,}|\d+/gu) ?? []).filter((word) => !FILLER.has(word));
  return new Set([...pairs, ...words.map((word) => word.replace(/(?<=...)(?:ing|e[sd]?|s)$/, '').slice(0, 6))]);
}

export function finderIn<One extends { readonly text: string }>(sentences: readonly One[]): SentenceFinder<One> {
  const uses = sentences.flatMap((sentence) => Array.from(wordsOf(sentence.text), (word) => ({ word, sentence })));
  const index = groupBy(uses, ({ word }) => word);
  return (words) => {
    const telling = Array.from(words, (word) => index.get(word) ?? []).filter(
      ({ length }) => length <= MAX_SENTENCES_WITH_WORD,
    );
    let best: ReturnType<SentenceFinder<One>> = null;
    for (const [sentence, { length }] of groupBy(telling.flat(), (use) => use.sentence)) {
      const share = length / telling.length;
      if (!best || share > best.share) best = { sentence, share };
    }
    return best;
  };
}
