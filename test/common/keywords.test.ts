import fc from 'fast-check';
import { Keywords } from '../../src/common/keywords.js';

// `!` and `a` share their five low bits, and so their place in the table.
const unit = fc.constantFrom(...'aAb! 字');

test('finds every keyword, as a plain search does', () => {
  const words = fc.array(fc.string({ unit, minLength: 2, maxLength: 4 }), { maxLength: 4 });
  const property = fc.property(words, fc.string({ unit, maxLength: 30, size: 'max' }), (keywords, text) => {
    const expected = [...new Set(keywords.map((word) => word.toLowerCase()))].flatMap((word) =>
      [...text].flatMap((_, start) => (text.toLowerCase().startsWith(word, start) ? [{ start, word }] : [])),
    );
    const found = new Keywords(keywords).findIn(text);
    const endsOf = (matches) => matches.map(({ start, word }) => start + word.length);
    expect(found).toEqual(expect.arrayContaining(expected));
    expect(endsOf(found)).toEqual(endsOf(expected).sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
