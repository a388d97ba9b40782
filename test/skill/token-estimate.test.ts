import fc from 'fast-check';
import { estimateTokenCount } from 'tokenx';
import { estimateTokens } from '../../src/skill/token-estimate.js';

test('gives the number that tokenx gives', () => {
  const unit = fc.constantFrom(..." \n\t\u00A0\u3000.-'`7Aé→字か한。（я😀", 'word', 'lengthy', '1234', '---');
  const property = fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
    expect(estimateTokens(text)).toBe(estimateTokenCount(text));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('knows every kind of space', () => {
  const spaces = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).filter((one) =>
    /\s/.test(one),
  );
  const text = spaces.map((space) => `a${space}\nb`).join('.');
  expect(estimateTokens(text)).toBe(estimateTokenCount(text));
});
