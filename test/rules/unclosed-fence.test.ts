import { unclosedFence } from '../../src/rules/writing/unclosed-fence.js';
import { observe, skillMd } from '../support/skills.js';

const check = (...lines) => observe(unclosedFence, { 'notes.md': lines.join('\n') });

test.each([
  ['a fence left open', ['Text', '', '```bash', 'make', '', 'Then report.'], 3, 'Close it'],
  ['tildes closed by backticks', ['~~~', 'make', '```', '## Next'], 1, 'Close it'],
  ['a nested fence', ['```md', '```sh', 'make', '```', '```', '', '## Next'], 1, 'four backticks'],
  ['two nested fences', ['```md', '```sh', 'a', '```', '```sh', 'b', '```', '```', '然后汇报。'], 1, 'four backticks'],
  ['a forgotten fence', ['```sh', 'a', '', '## Next', '', '```sh', 'b', '```'], 1, 'section `Next`'],
  ['a stray fence', ['Text', '```', '', '## Next', '', '```sh', 'b', '```'], 2, 'pairs with'],
  ['a nested fence before a block', ['```md', '```sh', 'a', '```', '```', '## Next', '```sh', 'b', '```'], 1, 'four'],
  [
    'a forgotten fence before a plain one',
    ['```sh', 'a', '', '## Next', '', 'Go.', '```', 'b', '```'],
    1,
    'pairs with',
  ],
  ['a nested fence before a plain one', ['```md', '```sh', '```', '```', '## Next', '```', 'b', '```'], 1, 'four'],
])('reports %s', async (_, lines, line, advice) => {
  expect(await check(...lines)).toMatchObject([{ file: 'notes.md', line, message: expect.stringContaining(advice) }]);
});

test.each([
  ['a longer outer fence', ['````md', '```sh', 'make', '```', '````', '## Next']],
  ['an open fence with only code after it', ['```sh', '# build', 'make']],
  ['a fence that its list item ends', ['- ```sh', '  make', '', 'Then report.']],
  ['a fence just below a tag', ['<Steps>', '```', 'a', '', 'b', '```', 'Then report.']],
  ['indented code', ['    Then report.']],
  ['headings in a sample', ['```', '## Title', '```', '```sh', 'b', '```']],
  ['an opening fence in a sample', ['```md', '## Title', '', '```sh', '```', '', '## Next']],
  ['a nested fence that swallows nothing', ['```', '## Title', '', '```sh', 'a', '```', '```']],
])('passes %s', async (_, lines) => {
  expect(await check(...lines)).toEqual([]);
});

test('reads SKILL.md too, counting its frontmatter', async () => {
  const files = { 'SKILL.md': skillMd({ body: '```sh\nThen report.' }) };
  expect(await observe(unclosedFence, files)).toMatchObject([{ file: 'SKILL.md', line: 6 }]);
});

test('lines of spaces in a block that holds another fence are read once', async () => {
  expect(await check('````md', ...Array(200).fill('    '), '```sh', 'ls', '```', '````')).toEqual([]);
});

test('a swallowed section is a warning in the instructions, and advice on a reference page', async () => {
  const page = '```sh\nmake\n\n## Totals\n\nAdd up the rows.\n\n```sh\nmake total\n```\n';
  const found = await observe(unclosedFence, { 'SKILL.md': skillMd({ extra: page }), 'guide.md': page });
  expect(found.map(({ file, priority }) => `${file} ${priority}`)).toEqual(['SKILL.md P1', 'guide.md P2']);
});

test("a line that falls out of a list's code block is named as the cause", async () => {
  const extra = '- Build it:\n  ```sh\n  make\nmake total\n  ```\n\n## Totals\n\nAdd up the rows.';
  const found = await observe(unclosedFence, { 'SKILL.md': skillMd({ extra }) });
  expect(found).toMatchObject([{ line: 24, message: expect.stringContaining('too little indentation') }]);
});
