// Whether new text takes back an instruction by name. A rule that breaks another without speaking of it does not.
import { groupBy, once } from '../../../common/collections.js';
import { wordsOf } from '../../../review/removed-rules.js';
import type { Alignment } from './alignment.js';
import type { Passage } from './passages.js';
import { fold } from './search.js';

const NEGATION =
  /\b(?:no|not|never|cannot|avoid|omit|skip|stop|drop|without|leave out|forbidden)\b|n['’]t\b|不|禁止|严禁|避免|无需/gi;
const EXCEPTION =
  /\b(?:except|(?<!no |without )exceptions?|unless|instead|no longer|any ?more|(?:is|are|now) optional|ignore|only (?:if|when|for|in)|(?:not|n['’]t) apply)\b|除非|除外|例外|不再|改为|改用/i;
const CLAUSE_END = /[,;:(] | [—–-] | but |[，；：]/;
/** How many of an instruction's words a sentence must repeat to speak of it. */
const REPEATED = { share: 0.5, words: 2 };
/** A sentence of which they are a smaller share is about something else. */
const MIN_SHARE_OF_SENTENCE = 0.25;
/** A literal that more passages have is the skill's subject, and names no one rule. */
const MAX_USES_OF_LITERAL = 3;

/** For each telling word, whether its clause is negative. */
type Claims = ReadonlyMap<string, boolean>;

/** Gives a test for a passage of the base, and the texts that its check looks for. */
export function overridesIn({
  base,
  head,
  changed,
}: Alignment): (rule: Passage, literals: readonly string[]) => boolean {
  const added = once(() =>
    head
      .filter((one) => changed.has(one) && one.kind === 'sentence')
      .map((one) => ({ claims: claimsOf(one), words: ` ${fold(one.text)}`, isException: EXCEPTION.test(one.text) })),
  );
  const uses = once(() =>
    groupBy(
      base.flatMap(({ text }) => [...wordsOf(text)]),
      (word) => word,
    ),
  );

  return (rule, literals) => {
    if (rule.kind === 'code') return false;
    const own = claimsOf(rule);
    const words = [...own.keys()];
    // Rules of one form share most of their words. The rarest tell which of them is meant.
    const usesOf = (word: string): number => uses().get(word)?.length ?? 0;
    const fewest = words.reduce((least, word) => Math.min(least, usesOf(word)), Infinity);
    const enough = Math.max(Math.min(REPEATED.words, words.length), REPEATED.share * words.length);
    const telling = literals.filter((one) => [...wordsOf(one)].some((word) => usesOf(word) <= MAX_USES_OF_LITERAL));
    const isNegative = [...own.values()].every(Boolean);

    return added().some(({ claims, words: text, isException }) => {
      const shared = words.filter((word) => claims.has(word));
      const isRepeated = shared.length >= enough && shared.some((word) => usesOf(word) === fewest);
      const named = telling.filter((one) => text.includes(` ${fold(one)}`)).flatMap((one) => [...wordsOf(one)]);
      const about = isRepeated ? shared : named;
      if (about.length === 0 || new Set([...shared, ...named]).size < MIN_SHARE_OF_SENTENCE * claims.size) return false;
      const opposite = about.filter((word) => claims.get(word) === !(own.get(word) ?? isNegative));
      return isException || opposite.length > about.length / 2;
    });
  };
}

/** An item below "Never:" is negative, whatever its own words are. */
function claimsOf({ text, parent }: Passage): Claims {
  const isNegative = (part: string): boolean => part.search(NEGATION) !== -1;
  const isForbidden = parent !== null && !parent.isTitle && isNegative(parent.key.slice(0, 40));
  const claims = new Map<string, boolean>();
  for (const clause of text.split(CLAUSE_END)) {
    const stance = isForbidden || isNegative(clause);
    for (const word of wordsOf(clause.replace(NEGATION, ' '))) if (!claims.has(word)) claims.set(word, stance);
  }
  return claims;
}
