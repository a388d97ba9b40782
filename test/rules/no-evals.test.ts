import { noEvals } from '../../src/rules/writing/no-evals.js';
import { observe } from '../support/skills.js';

test.each([
  ['evals/evals.json', '{}', 0],
  ['evals/cases.yml', 'a: 1', 0],
  ['tests/trigger-evals.json', '[]', 0],
  ['evals/evals.json', '', 1],
  ['evals/README.md', 'To do.', 1],
  ['assets/retrieval.json', '{}', 1],
])('%s holding %j', async (path, text, findings) => {
  expect(await observe(noEvals, { [path]: text })).toHaveLength(findings);
});
