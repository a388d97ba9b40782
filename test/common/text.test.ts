import { plural } from '../../src/common/text.js';

test.each([
  [1, '1 file'],
  [999, '999 files'],
  [1000, '1,000 files'],
  [-1234567, '-1,234,567 files'],
  [1234.5, '1,234.5 files'],
])('%d is written as %s', (count, written) => {
  expect(plural(count, 'file')).toBe(written);
});
