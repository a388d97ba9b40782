import { tokenBudget } from '../../src/rules/writing/token-budget.js';
import { observe, skillMd } from '../support/skills.js';

const check = (body) =>
  observe(tokenBudget, { 'SKILL.md': skillMd({ body }), 'references/all.md': 'Go.\n'.repeat(9000) });

test.each([
  ['many lines', 'Go.\n'.repeat(500), '500 lines'],
  ['one long line', 'Add the row. '.repeat(2000), '5,000 tokens'],
  ['Chinese', '汇总每月开支。'.repeat(1500), '5,000 tokens'],
])('reports %s', async (_, body, limit) => {
  expect(await check(body)).toMatchObject([{ priority: 'P2', message: expect.stringContaining(`under ${limit}`) }]);
});

test('passes 500 lines, counting the blank one after the frontmatter', async () => {
  expect(await check('Go.\n'.repeat(499))).toEqual([]);
});
