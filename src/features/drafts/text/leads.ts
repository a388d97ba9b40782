// Whether a change to the headings and labels above an instruction may change what the instruction means.
import { distance } from 'fastest-levenshtein';
import { memoize, memoizeWeakly } from '../../../common/collections.js';
import { wordsOf } from '../../../review/removed-rules.js';
import { type Alignment, ancestorsOf, stanceOf, wordsOfLead } from './alignment.js';
import type { Passage } from './passages.js';
import { fold } from './search.js';

const OPENING_LABEL =
  /^\*\*[^*]{1,80}\*\*|^[^.:：`]{1,40}(?::[* ]|：)|^(?:if|when|unless|for|on|in)\b[^,]{1,120},|^(?:如果|若|当)[^，]{1,60}，/i;
/** A bold line, or a few words and a colon. Any other sentence that introduces a list is itself an instruction. */
const LABEL = /^\*\*[^*]{1,60}\*\*[:：]?$|^(?:[^\s:]{1,20} ){0,2}[^\s:]{1,20}[:：]$/;

// The rest are matched in folded text.
const STANCES = [
  /\b(?:never|not|no(?! exceptions?)|donts?|avoid\w*|forbidden|prohibited|banned|bad|wrong|incorrect|anti ?patterns?|pitfalls?|mistakes?)\b|禁 止|严 禁|不 要|不 得|避 免/,
  /\b(?:optional(?:ly)?|may(?= $)|nice to have|suggest\w*|recommended)\b|可 选|建 议/,
  /\b(?:deprecated|obsolete|legacy|no longer|outdated|old|removed|disabled)\b|废 弃/,
];
const NUMBERING = /^(?:(?:the|top|[a-z]?\d+|[a-z]|[ivx]{2,4}) )+/;
/** Words that any section could have in its heading. */
const GENERAL = new RegExp(
  String.raw`\b(?:${[
    'rule|guideline|guidance|guide|instruction|principle|convention|standard|requirement|constraint|practice|polic(?:y|ie)',
    'workflow|process(?:e)?|procedure|step|checklist|approach|method|usage|how|what|works?|tip|note|hint|reminder|detail',
    'overview|summary|introduction|purpose|goal|about|reference|resource|link|example|sample|pattern|skill',
    'output|response|repl(?:y|ie)|answer|result|format(?:ting)?|template|structure|layout|style|tone|voice|writing',
    'guardrail|gotcha|caveat|check|flow|option|default|documentation|quick|advanced|extra',
    'setup|prerequisite|getting|start(?:ed)?|core|key|main|general|basic|common|best|important|critical|essential',
    'required|mandatory|hard|good|house|ground|other|additional|more|follow|while|during|only|exception',
  ].join('|')})s?\b|规 则|准 则|规 范|原 则|要 求|指 南|说 明|流 程|步 骤|注 意 事 项|核 心`,
  'g',
);
/** What limits the rules below, even where the heading only gains or loses it. */
const CONDITION =
  /\b(?:if|when|while|during|unless|except|only|for)\b(?! (?:to|example|each|every|all|more)\b).*|\S+ (?:modes?|only)\b|(?:如 果|若|当|仅).*/g;
const PLATFORM =
  /\b(?:python|(?:java|type)script|java|rust|go|ruby|php|swift|kotlin|windows|macos|linux|ios|android|production|staging)\b/g;
/** Where more words than this are replaced, the heading is nearly always just put in other words. */
const MAX_SUBJECT_WORDS = 2;
const MIN_LENGTH_FOR_TYPO = 5;

/** Gives a test for a passage of the base and its twin. */
export function leadChangesIn({ base, head, twins, changed }: Alignment): (before: Passage, after: Passage) => boolean {
  const hasNoTwin = (lead: Passage | null): boolean => lead !== null && !twins.has(lead);
  const leadsOf = memoize(
    (side: readonly Passage[]) =>
      new Set(side.filter((one) => changed.has(one) && one.children.length > 0).map(wordsOfLead)),
  );
  const unknownTo = (side: readonly Passage[], passage: Passage): Passage[] =>
    ancestorsOf(passage).filter((lead) => hasNoTwin(lead) && !leadsOf(side).has(wordsOfLead(lead)));

  return (before, after) => {
    if (hasNoTwin(before.antecedent) || (hasNoTwin(before.opener) && labelOf(before) !== labelOf(after))) return true;
    // Text that goes to another file usually gets other headings there.
    const counts = ({ kind }: Passage): boolean => kind !== 'heading' || before.file === after.file;
    const [lost, gained] = [unknownTo(head, before).filter(counts), unknownTo(base, after).filter(counts)];
    // A lead is edited if a new one takes its place. Otherwise this is a move.
    if (lost.length === 0 || gained.length === 0) return stanceOf(before) !== stanceOf(after);
    return (
      ![...lost, ...gained].every(isLabel) ||
      stanceOf(before, lost) !== stanceOf(after, gained) ||
      differInMeaning(lost, gained)
    );
  };
}

/** The label or condition that opens its paragraph. */
function labelOf({ opener }: Passage): string {
  return fold(OPENING_LABEL.exec(opener?.key ?? '')?.[0] ?? '');
}

function isLabel({ kind, key }: Passage): boolean {
  return kind === 'heading' || (kind === 'sentence' && LABEL.test(key));
}

/** In another stance, another condition, or another subject, as "Scaffold a blog" and "Scaffold a shop" do. */
function differInMeaning(before: readonly Passage[], after: readonly Passage[]): boolean {
  const hasStance = (labels: readonly Passage[], stance: RegExp): boolean =>
    labels.some((label) => stance.test(wordsOfLead(label)));
  if (STANCES.some((stance) => hasStance(before, stance) !== hasStance(after, stance))) return true;

  const [old, now] = [before.map(meaningOf), after.map(meaningOf)];
  const replaced = (part: keyof Meaning): number[] => {
    const [a, b] = [old.flatMap((one) => one[part]), now.flatMap((one) => one[part])];
    return [countMissing(a, b), countMissing(b, a)];
  };
  return (
    replaced('condition').some((count) => count > 0) ||
    replaced('subject').every((count) => count > 0 && count <= MAX_SUBJECT_WORDS)
  );
}

interface Meaning {
  readonly subject: readonly string[];
  readonly condition: readonly string[];
}

const meaningOf = memoizeWeakly((label: Passage): Meaning => {
  const words = wordsOfLead(label).replace(NUMBERING, '');
  const telling = (text: string): string[] =>
    STANCES.reduce((rest, stance) => rest.replace(stance, ''), text.replace(GENERAL, ''))
      .split(' ')
      .filter((word) => wordsOf(word).size > 0 || /\p{Lo}/u.test(word));
  const conditions = [CONDITION, PLATFORM].flatMap((pattern) => words.match(pattern) ?? []);
  return { subject: telling(words), condition: telling(conditions.join(' ')) };
});

function countMissing(words: readonly string[], from: readonly string[]): number {
  return words.filter((word) => !from.some((other) => isSameWord(word, other))).length;
}

/** But for its ending, one wrong letter, or two letters that are swapped. */
function isSameWord(a: string, b: string): boolean {
  const [stem] = wordsOf(a);
  if (a === b || (stem !== undefined && wordsOf(b).has(stem))) return true;
  if (Math.max(a.length, b.length) < MIN_LENGTH_FOR_TYPO || /\d/.test(a)) return false;
  const lettersOf = (word: string): string => Array.from(word).sort().join('');
  return distance(a, b) <= (lettersOf(a) === lettersOf(b) ? 2 : 1);
}
