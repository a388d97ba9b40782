// One file often appears many times: on both sides of a change, in each commit, and in a copy for each host.
import { hash } from 'node:crypto';

/** The total length of the contents whose results are kept. Parsed results take several times as much memory. */
export const MAX_CACHED_LENGTH = 6_000_000;
/** Added to each length, so that the cache also stays small when the contents are tiny. */
const ENTRY_OVERHEAD = 500;

interface CacheEntry {
  readonly size: number;
  /** By function and options. */
  readonly results: Map<string, unknown>;
}

/** By content hash, least recently used first. */
const entries = new Map<string, CacheEntry>();
let totalSize = 0;
let functionCount = 0;

/**
 * Remembers the result for each content and options, in one bounded cache that all callers share.
 *
 * `compute` must depend only on its arguments, and its side effects happen only on the first call. Nobody may change a
 * result, because every copy of the content gets the same object. For the same reason, pass a property of the path as an
 * option (such as "is a test file"), and not the path itself.
 */
export function memoizeByContent<
  Content extends string | Uint8Array,
  Options extends readonly (string | number | boolean | null)[],
  Result,
>(compute: (content: Content, ...options: Options) => Result): (content: Content, ...options: Options) => Result {
  const id = functionCount++;
  return (content, ...options) => {
    const { results } = entryFor(content);
    const key = JSON.stringify([id, typeof content, ...options]);
    if (!results.has(key)) results.set(key, compute(content, ...options));
    return results.get(key) as Result;
  };
}

function entryFor(content: string | Uint8Array): CacheEntry {
  const size = content.length + ENTRY_OVERHEAD;
  if (size > MAX_CACHED_LENGTH) return { size, results: new Map() };

  const key = hash('sha256', content);
  const entry = entries.get(key) ?? { size, results: new Map<string, unknown>() };
  const wasCached = entries.delete(key);
  entries.set(key, entry);
  if (wasCached) return entry;

  totalSize += size;
  for (const [oldestKey, oldest] of entries) {
    if (totalSize <= MAX_CACHED_LENGTH) break;
    entries.delete(oldestKey);
    totalSize -= oldest.size;
  }
  return entry;
}
