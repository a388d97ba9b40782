/** Deals items into `count` hands, the heaviest first and each to the lightest hand. Equal input gives equal hands. */
export function balance<Item>(items: readonly Item[], count: number, weightOf: (item: Item) => number): Item[][] {
  const hands = Array.from({ length: count }, () => ({ weight: 0, items: [] as Item[] }));
  const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = hands.reduce((best, hand) => (hand.weight < best.weight ? hand : best));
    lightest.weight += weight;
    lightest.items.push(item);
  }
  return hands.map((hand) => hand.items);
}
