/** Two items that share at least this much content count as one item that was moved and edited. */
export const MIN_SIMILARITY = 0.5;

const MIN_DISTINCTIVE_LINE_LENGTH = 8;

/** The lines that are long enough to help identify a text. */
export function distinctiveLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_DISTINCTIVE_LINE_LENGTH);
}

/** The Dice coefficient, from 0 to 1. */
export function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) shared += Number(b.has(item));
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

interface PossiblePair {
  readonly from: string;
  readonly to: string;
  readonly weight: number;
}

/** Takes the pairs with the highest weight first, using each `from` and each `to` once. */
export function pairBest(candidates: readonly PossiblePair[]): Map<string, string> {
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates.toSorted((a, b) => b.weight - a.weight)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}

/** A feature that more items share identifies nothing, and would make pairing quadratic. */
const MAX_ITEMS_PER_FEATURE = 50;
const MAX_CANDIDATES = 50;

/** Returns a search for the items that share the most rare features with a given set of features. */
export function indexByFeature<Item>(
  items: readonly Item[],
  featuresOf: (item: Item) => Iterable<string>,
): (features: Iterable<string>) => Item[] {
  const byFeature = new Map<string, Item[]>();
  for (const item of items) {
    for (const feature of new Set(featuresOf(item))) {
      const group = byFeature.get(feature);
      if (group) group.push(item);
      else byFeature.set(feature, [item]);
    }
  }
  return (features) => {
    const votes = new Map<Item, number>();
    for (const feature of features) {
      const group = byFeature.get(feature) ?? [];
      if (group.length > MAX_ITEMS_PER_FEATURE) continue;
      for (const item of group) votes.set(item, (votes.get(item) ?? 0) + 1 / group.length);
    }
    const ranked = [...votes].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, MAX_CANDIDATES).map(([item]) => item);
  };
}
