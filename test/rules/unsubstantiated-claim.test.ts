import { unsubstantiatedClaim } from '../../src/rules/writing/unsubstantiated-claim.js';
import { observe, skillMd } from '../support/skills.js';

const check = (parts) => observe(unsubstantiatedClaim, { 'SKILL.md': skillMd(parts) });

test.each([
  [{ body: 'It reads rows.\nIt is 7.8x faster.' }, '7.8x faster', 7],
  [{ body: 'It cuts costs by 40%.' }, 'cuts costs by 40%', 6],
  [{ body: '效率提升10倍。' }, '提升10倍', 6],
  [{ description: 'Adds up expenses 10x faster.', body: 'It is 10x faster.' }, '10x faster', 3],
])('reports %j', async (parts, subject, line) => {
  expect(await check(parts)).toMatchObject([{ priority: 'P2', subject, line }]);
});

test.each([
  'It is 7.8x faster ([results](https://example.com)).',
  'It is 7.8x faster.\n\nMeasured on 10,000 rows.',
  'Write a headline like "Close 3x faster".',
  '## Goals\n\n- 30% fewer errors',
  '```\n2x faster\n```',
  'Zoom to 200%.',
])('passes %j', async (body) => {
  expect(await check({ body })).toEqual([]);
});
