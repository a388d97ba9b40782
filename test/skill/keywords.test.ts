import fc from 'fast-check';
import { Keywords } from '../../src/skill/keywords.js';

// `!` and `a` share their five low bits, and so their place in the table.
const unit = fc.constantFrom(...'aAb! 字');

test('finds where the first keyword ends, as a plain search does', () => {
  const words = fc.array(fc.string({ unit, minLength: 2, maxLength: 4 }), { maxLength: 4 });
  const property = fc.property(words, fc.string({ unit, maxLength: 30, size: 'max' }), (keywords, text) => {
    const endsWithOne = (_, index) =>
      keywords.some((word) => text.toLowerCase().endsWith(word.toLowerCase(), index + 1));
    expect(new Keywords(keywords).search(text)).toBe([...text].findIndex(endsWithOne));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
