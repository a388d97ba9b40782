import { waiverInvalid } from '../../src/rules/collection/waiver-invalid.js';
import { observe, skillMd } from '../support/skills.js';

const check = async (extra) =>
  (await observe(waiverInvalid(['no-examples']), { 'SKILL.md': skillMd({ extra }) })).map(({ message }) => message);

test.each([
  ['<!-- skilldelta-waive no-examples -->', 'without a reason'],
  ['<!-- skilldelta-waive-file no-exmaples: a router -->', 'Did you mean `no-examples`?'],
  ['<!-- skilldelta-waive: a router -->', 'names no rule'],
])('reports %s', async (waiver, message) => {
  expect(await check(waiver)).toEqual([expect.stringContaining(message)]);
});

test.each(['<!-- skilldelta-waive no-examples: a router -->', 'Write skilldelta-waive to waive a finding.'])(
  'passes %s',
  async (text) => {
    expect(await check(text)).toEqual([]);
  },
);
