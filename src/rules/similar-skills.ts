import type { SkillHeader } from '../skill/collection.js';
import { wordSet } from '../skill/scripts/names.js';

interface SimilarSkill {
  readonly path: string;
  readonly sharedTerms: readonly string[];
}

/** Finds the sibling whose description is most like the given one, if any is close enough to compete with it. */
export type SimilarSkillFinder = (skill: {
  path: string;
  name: string | null;
  description: string;
}) => SimilarSkill | null;

interface SkillTerms {
  readonly path: string;
  readonly name: string;
  readonly description: string;
  readonly terms: ReadonlySet<string>;
}

/** The share of all their terms that two descriptions must have in common. */
const MIN_OVERLAP = 0.6;
const MIN_TERMS = 4;
/** Keeps the search linear where thousands of descriptions come from one template. */
const MAX_CANDIDATES = 100;

const COMMON_WORDS = wordSet(`
  the and for with from that this when use used using user users skill asks ask wants want needs need should into about
  are any all can also not you your their its has have like such via will what how`);

/** Indexes the descriptions of skills that a host would list together. */
export function indexDescriptions(siblings: readonly SkillHeader[]): SimilarSkillFinder {
  const listings = siblings
    .filter(({ isUserOnly }) => !isUserOnly)
    .map((header) => ({ ...header, terms: termsOf(header.description) }));
  const postings = new Map<string, SkillTerms[]>();
  for (const listing of listings) {
    for (const term of listing.terms) {
      const others = postings.get(term);
      if (others) others.push(listing);
      else postings.set(term, [listing]);
    }
  }

  return ({ path, name, description }) => {
    const terms = [...termsOf(description)]
      .map((term) => ({ term, frequency: postings.get(term)?.length ?? 0 }))
      .sort((a, b) => a.frequency - b.frequency)
      .map(({ term }) => term);
    if (terms.length < MIN_TERMS) return null;
    // A close enough description must have at least one of this many of the rarest terms.
    const rarest = terms.slice(0, Math.floor(terms.length * (1 - MIN_OVERLAP)) + 1);
    const candidates = new Set(rarest.flatMap((term) => (postings.get(term) ?? []).slice(0, MAX_CANDIDATES)));
    let [best, bestOverlap]: [SimilarSkill | null, number] = [null, 0];
    for (const other of [...candidates].slice(0, MAX_CANDIDATES)) {
      const sharedTerms = terms.filter((term) => other.terms.has(term));
      const overlap = sharedTerms.length / (terms.length + other.terms.size - sharedTerms.length);
      const isCopy = other.name === name && overlap === 1;
      if (other.path === path || isCopy || overlap < MIN_OVERLAP || overlap <= bestOverlap) continue;
      const own = { name: name ?? '', description };
      if (hasOwnSubject(own, other) && hasOwnSubject(other, own)) continue;
      [best, bestOverlap] = [{ path: other.path, sharedTerms }, overlap];
    }
    return best;
  };
}

type Listing = Pick<SkillHeader, 'name' | 'description'>;

/** Whether a word of its name is in its description and not in the other's, as where one is for Java and one for Go. */
function hasOwnSubject(one: Listing, other: Listing): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z0-9]{2,}/g) ?? [];
  const [own, others] = [new Set(wordsOf(one.description)), new Set(wordsOf(`${other.name} ${other.description}`))];
  return wordsOf(one.name).some((word) => own.has(word) && !others.has(word));
}

/** The share of all their terms that two descriptions have in common. */
export function overlapOf(first: string, second: string): number {
  const [a, b] = [termsOf(first), termsOf(second)];
  const shared = [...a].filter((term) => b.has(term)).length;
  return first === second ? 1 : shared / Math.max(1, a.size + b.size - shared);
}

/** Words of three letters or more, and pairs of Chinese characters, which has no spaces between its words. */
export function termsOf(description: string): Set<string> {
  const terms = new Set<string>();
  for (const word of description.toLowerCase().match(/[a-z0-9\u00E0-\u052F]{3,}|[\u4E00-\u9FFF]+/g) ?? []) {
    if (word >= '\u4E00') for (let start = 0; start < word.length - 1; start++) terms.add(word.slice(start, start + 2));
    else if (!COMMON_WORDS.has(word)) terms.add(word);
  }
  return terms;
}
