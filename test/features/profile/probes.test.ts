import { probeCase, PROBES } from '../../../src/features/profile/probes.js';
import { solver } from '../../support/profile-agent.js';

const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

const answerTo = ({ checks }) => checks[0].test.schema.const;

/** From the question and its files alone. */
function solve({ prompt, inputs }) {
  const request = { messages: [{ role: 'user', content: prompt }], toolResults: inputs.map(({ content }) => content) };
  return JSON.parse(solver(request));
}

describe.each(PROBES)('$id', (probe) => {
  const cases = SEEDS.map((seed) => probeCase(probe, seed, 1));

  test('has the answer that a second method finds', () => {
    expect(cases.map(solve)).toEqual(cases.map(answerTo));
  });

  test('has another answer for each seed and round, and the same for the same', () => {
    const answers = [...cases, probeCase(probe, 0, 2)].map((one) => JSON.stringify(answerTo(one)));
    expect(new Set(answers).size).toBe(SEEDS.length + 1);
    expect(probeCase(probe, 0, 1)).toEqual(cases[0]);
  });
});
