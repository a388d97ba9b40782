/** Two things that share at least this much of their content are taken to be one thing, moved and edited. */
export const SAME_THING = 0.5;

const SHORTEST_TELLING_LINE = 8;

/** The lines of a text that say something about which text it is. */
export function tellingLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= SHORTEST_TELLING_LINE);
}

/** The Dice coefficient, from 0 to 1. */
export function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) shared += Number(b.has(item));
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

export interface Candidate {
  readonly from: string;
  readonly to: string;
  readonly weight: number;
}

/** Takes the heaviest candidates first, using each `from` and each `to` once. */
export function pairBest(candidates: readonly Candidate[]): Map<string, string> {
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates.toSorted((a, b) => b.weight - a.weight)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}

/** A feature that more things than this share tells nothing, and following it would make pairing quadratic. */
const MOST_SHARERS = 50;
const MOST_CANDIDATES = 50;

/** Returns a search for the things that share the most rare features with a given set of features. */
export function indexByFeature<Thing>(
  things: readonly Thing[],
  featuresOf: (thing: Thing) => Iterable<string>,
): (features: Iterable<string>) => Thing[] {
  const sharers = new Map<string, Thing[]>();
  for (const thing of things) {
    for (const feature of new Set(featuresOf(thing))) {
      const group = sharers.get(feature);
      if (group) group.push(thing);
      else sharers.set(feature, [thing]);
    }
  }
  return (features) => {
    const votes = new Map<Thing, number>();
    for (const feature of features) {
      const group = sharers.get(feature) ?? [];
      if (group.length > MOST_SHARERS) continue;
      for (const thing of group) votes.set(thing, (votes.get(thing) ?? 0) + 1 / group.length);
    }
    const ranked = [...votes].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, MOST_CANDIDATES).map(([thing]) => thing);
  };
}
