// One file often appears many times: on both sides of a change, in each commit, and in a copy for each host.

/** The total length of the contents whose results are kept. Parsed results take several times as much memory. */
export const MAX_CACHED_LENGTH = 6_000_000;
/** Added to each length, so that the cache also stays small when the contents are tiny. */
const ENTRY_OVERHEAD = 500;

/** The results for one content, by function and options. */
type CachedResults = Map<string, unknown>;

/** By content, least recently used first. */
const cache = new Map<string, CachedResults>();
let totalSize = 0;
let functionCount = 0;

/**
 * Remembers the result for each content and options, in one bounded cache that all callers share.
 *
 * `compute` must depend only on its arguments, and its side effects happen only on the first call. Nobody may change a
 * result, because every copy of the content gets the same object. For the same reason, pass a property of the path as an
 * option (such as "is a test file"), and not the path itself.
 */
export function memoizeByContent<Options extends readonly (string | number | boolean | null)[], Result>(
  compute: (content: string, ...options: Options) => Result,
): (content: string, ...options: Options) => Result {
  const id = functionCount++;
  return (content, ...options) => {
    const results = resultsFor(content);
    const key = JSON.stringify([id, ...options]);
    if (!results.has(key)) results.set(key, compute(content, ...options));
    return results.get(key) as Result;
  };
}

function resultsFor(content: string): CachedResults {
  const results = cache.get(content) ?? new Map<string, unknown>();
  if (sizeOf(content) > MAX_CACHED_LENGTH) return results;
  const wasCached = cache.delete(content);
  cache.set(content, results);
  if (wasCached) return results;

  totalSize += sizeOf(content);
  for (const oldest of cache.keys()) {
    if (totalSize <= MAX_CACHED_LENGTH) break;
    cache.delete(oldest);
    totalSize -= sizeOf(oldest);
  }
  return results;
}

function sizeOf(content: string): number {
  return content.length + ENTRY_OVERHEAD;
}
