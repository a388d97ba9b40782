import fc from 'fast-check';
import { linesMatching } from '../../src/common/lines.js';

test('gives the lines that a test of each line would, with their offsets', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(...'ab \n字') }), (text) => {
    const found = [...linesMatching(text, /ab|字/g)];
    expect(found.map((line) => line.text)).toEqual(text.split('\n').filter((line) => /ab|字/.test(line)));
    for (const line of found) expect(text.startsWith(line.text, line.start)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
