import { noExamples } from '../../src/rules/writing/no-examples.js';
import { observe, skillMd } from '../support/skills.js';

const STEPS =
  'Read the file that you were given, group its rows by month, and add up all amounts. Report each bad line, then continue with what is left.\n\n';
const check = (body, files = {}) => observe(noExamples, { 'SKILL.md': skillMd({ body }), ...files });

test.each([
  ['steps alone', STEPS],
  [
    'steps in Chinese',
    '读取指定的表格文件，按月份分组并汇总金额。某一行无法解析，就报告它的行号，然后继续处理剩余内容，最后给出全年合计。',
  ],
  ['an empty section', `${STEPS}## Examples\n`],
  ['an empty code block', `${STEPS}\`\`\`\n\`\`\``],
  ['the word alone', `${STEPS}Example:`],
  ['a section of one word', `${STEPS}## Example\n\nNone.`],
  ['an empty tag', `${STEPS}<example>\n</example>`],
  ['a tag for steps', `<steps>\n${STEPS}</steps>`],
  ['a sentence about placeholders', `${STEPS}Placeholder rows are skipped.`],
])('reports %s', async (_, body) => {
  expect(await check(body)).toMatchObject([{ priority: 'P2', subject: 'examples' }]);
});

test.each(['Coming soon.', '*TBD*', '## Examples\n\nTo be written.'])(
  'warns of an unfinished skill: %j',
  async (text) => {
    expect(await check(STEPS + text)).toMatchObject([{ priority: 'P1', subject: 'examples' }]);
  },
);

test.each([
  ['an example in tags', `${STEPS}<good_example>Rent: 900</good_example>`, {}],
  ['a template in tags', `${STEPS}<reply-template>\n\n# Month\n\n</reply-template>`, {}],
  ['a quotation after a lead-in', `${STEPS}Answer like this:\n\n> March cost 410.`, {}],
  ['a column of examples', `${STEPS}| Field | Example |\n| - | - |\n| Month | May |`, {}],
  ['a format', `${STEPS}## Output format\n\n- Month, then its total`, {}],
  ['an alias', 'Run `/ledger` for this month.', {}],
  ['an empty skill, which another rule reports', 'Blorp zib wub.', {}],
  ['a code block', `${STEPS}\`\`\`\nMarch: 410\n\`\`\``, {}],
  ['a section', `${STEPS}## Example\n\nA year of rent gives twelve rows.`, {}],
  ['a quoted request', `${STEPS}The user may say "add up my rent".`, {}],
  ['a command', `${STEPS}Run \`ledger sum --by month\`.`, {}],
  ['a list of commands', `${STEPS}- \`ledger status\``, {}],
  ['a usage section', `${STEPS}## Usage\n\nType \`/ledger\`.`, {}],
  ['a Chinese example', `${STEPS}例如：“汇总三月的开支”。`, {}],
  ['an example in a reference', STEPS, { 'references/use.md': '```\nMarch: 410\n```' }],
  ['a folder of examples', STEPS, { 'examples/spring.csv': 'March,410' }],
  [
    'Spanish',
    'Lee el archivo que te den, agrupa sus filas por mes y suma todos los importes. Avisa de cada error, luego sigue con lo demás.',
    {},
  ],
  [
    'Japanese',
    '指定されたファイルを読み、行を月ごとに分けて金額を合計します。壊れた行があれば番号を報告し、残りの処理を続けてから、年間の総額も最後に示してください。',
    {},
  ],
])('passes %s', async (_, body, files) => {
  expect(await check(body, files)).toEqual([]);
});
