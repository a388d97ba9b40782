/** `Map.groupBy`, which Node 20 does not have. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Keeps the first item of each key. */
export function uniqueBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const firsts = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Remembers the result for each argument. */
export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/**
 * Remembers the result for each object, in a hidden property of the object. In a `WeakMap`, a result that refers to its
 * key would keep both alive until the next full collection.
 */
export function memoizeWeakly<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const slot = Symbol();
  return (key: Key & { readonly [slot]?: Value }) => {
    if (!(slot in key)) Object.defineProperty(key, slot, { value: compute(key) });
    return key[slot] as Value;
  };
}

/** Like `Array.prototype.flatMap`, for any iterable. */
export function flatMap<Item, Result>(items: Iterable<Item>, expand: (item: Item) => Iterable<Result>): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of expand(item)) results.push(result);
  return results;
}

export function once<Value>(compute: () => Value): () => Value {
  const remembered = memoize(compute);
  return () => remembered(undefined);
}
