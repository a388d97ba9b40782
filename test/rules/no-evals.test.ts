import { noEvals } from '../../src/rules/writing/no-evals.js';
import { observe, skillMd } from '../support/skills.js';

/** One skill beside it for each argument, which says whether it has a suite. */
const siblings = (...haveSuites) =>
  Object.fromEntries(
    haveSuites.flatMap((hasSuite, index) => [
      [`../s${index}/SKILL.md`, skillMd()],
      [`../s${index}/evals/evals.json`, hasSuite ? '[]' : null],
    ]),
  );

test.each([
  ['evals/evals.json', '{}', 0],
  ['evals/cases.yml', 'a: 1', 0],
  ['tests/trigger-evals.json', '[]', 0],
  ['evals/evals.json', '', 1],
  ['evals/README.md', 'To do.', 1],
  ['assets/retrieval.json', '{}', 1],
])('%s holding %j', async (path, text, findings) => {
  expect(await observe(noEvals, { ...siblings(true, true), [path]: text })).toHaveLength(findings);
});

test.each([
  [[], 0],
  [[true], 0],
  [[true, true, false, false], 0],
  [[true, true, false], 1],
])('beside skills with suites %j', async (haveSuites, findings) => {
  expect(await observe(noEvals, siblings(...haveSuites))).toHaveLength(findings);
});

test('reports a change that removes the suite', async () => {
  expect(await observe(noEvals, {}, { baseFiles: { 'evals/evals.json': '[]' } })).toMatchObject([
    { subject: 'evals', message: expect.stringContaining('removes') },
  ]);
  expect(await observe(noEvals, {}, { baseFiles: {} })).toEqual([]);
});
