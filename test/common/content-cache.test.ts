import { MAX_CACHED_LENGTH, memoizeByContent } from '../../src/common/content-cache.js';

function countingCache() {
  const calls = [];
  const lengthOf = memoizeByContent((content, ...options) => {
    calls.push([content.slice(0, 1), ...options].join(' '));
    return { length: content.length };
  });
  return { calls, lengthOf };
}

test('computes once for each content and options', () => {
  const { calls, lengthOf } = countingCache();
  expect(lengthOf('a')).toBe(lengthOf('a'));
  for (const option of [true, false, true]) lengthOf('a', option);
  expect(lengthOf('bb')).toEqual({ length: 2 });
  expect(calls).toEqual(['a', 'a true', 'a false', 'b']);
});

test('keeps functions apart', () => {
  const { lengthOf } = countingCache();
  expect(lengthOf('é')).toEqual({ length: 1 });
  expect(memoizeByContent((text) => text.toUpperCase())('é')).toBe('É');
});

test('when it is full, forgets the content that was used least recently', () => {
  const { calls, lengthOf } = countingCache();
  for (const letter of 'abacab') lengthOf(letter.repeat(MAX_CACHED_LENGTH * 0.4));
  expect(calls).toEqual(['a', 'b', 'c', 'b']);
});

test('content that is too large to keep does not empty the cache', () => {
  const { calls, lengthOf } = countingCache();
  const huge = 'h'.repeat(MAX_CACHED_LENGTH);
  for (const content of ['a', huge, huge, 'a']) lengthOf(content);
  expect(calls).toEqual(['a', 'h', 'h']);
});
