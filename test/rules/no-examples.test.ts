import { noExamples } from '../../src/rules/writing/no-examples.js';
import { observe, skillMd } from '../support/skills.js';

const STEPS = 'Read the file, and add up the amounts.\n\n';
const check = (body, files = {}) => observe(noExamples, { 'SKILL.md': skillMd({ body }), ...files });

test.each([
  ['steps alone', STEPS],
  ['steps in Chinese', '读取文件，然后汇总金额。'],
  ['an empty section', `${STEPS}## Examples\n`],
  ['an empty code block', `${STEPS}\`\`\`\n\`\`\``],
  ['nonsense', 'Blorp zib wub.'],
])('reports %s', async (_, body) => {
  expect(await check(body)).toMatchObject([{ priority: 'P1', subject: 'examples' }]);
});

test.each([
  ['a code block', `${STEPS}\`\`\`\nMarch: 410\n\`\`\``, {}],
  ['a section', `${STEPS}## Example\n\nA year of rent gives twelve rows.`, {}],
  ['a quoted request', `${STEPS}The user may say "add up my rent".`, {}],
  ['a command', `${STEPS}Run \`ledger sum --by month\`.`, {}],
  ['a list of commands', `${STEPS}- \`ledger status\``, {}],
  ['a usage section', `${STEPS}## Usage\n\nType \`/ledger\`.`, {}],
  ['a Chinese example', '读取文件。例如：“汇总三月的开支”。', {}],
  ['an example in a reference', STEPS, { 'references/use.md': '```\nMarch: 410\n```' }],
  ['a folder of examples', STEPS, { 'examples/spring.csv': 'March,410' }],
  ['Spanish', 'Lee el archivo y suma los importes de cada mes.', {}],
  ['Japanese', 'ファイルを読み、金額を合計します。', {}],
])('passes %s', async (_, body, files) => {
  expect(await check(body, files)).toEqual([]);
});
