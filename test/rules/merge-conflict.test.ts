import { mergeConflict } from '../../src/rules/writing/merge-conflict.js';
import { fenced } from '../support/references.js';
import { observe, skillMd } from '../support/skills.js';

const CONFLICT = ['<<<<<<< HEAD', 'Round each total.', '=======', 'Keep the cents.', '>>>>>>> cents'].join('\n');
const check = (body) => observe(mergeConflict, { 'SKILL.md': skillMd({ body }) });

test.each([
  ['a whole conflict', CONFLICT, 'P0', 6],
  ['one between blocks of code', CONFLICT.replace(/^[A-Z].*/gm, (line) => fenced(line)), 'P0', 6],
  ['a marker left behind', 'Keep the cents.\n>>>>>>> cents', 'P1', 7],
])('reports %s', async (_, body, priority, line) => {
  expect(await check(body)).toMatchObject([{ priority, line }]);
});

test.each([
  ['an example', `Steps\n=======\n\n${fenced(CONFLICT, 'text')}`],
  ['a marker in a sentence', 'Search for `<<<<<<< HEAD` in each file.'],
])('passes %s', async (_, body) => {
  expect(await check(body)).toEqual([]);
});
