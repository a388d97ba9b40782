import { didYouMean } from '../../src/common/settings-file.js';

const NAMES = ['path-anchor', 'phantom-tooling', 'hardcoded-secret', 'comment'];

test.each([
  ['phantom', ' Did you mean `phantom-tooling`?'],
  ['secret', ' Did you mean `hardcoded-secret`?'],
  ['pth-ancor', ' Did you mean `path-anchor`?'],
  ['bogus', ''],
])('%s', (word, advice) => {
  expect(didYouMean(word, NAMES)).toBe(advice);
});
