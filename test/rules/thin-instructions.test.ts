import { thinInstructions } from '../../src/rules/writing/thin-instructions.js';
import { observe, skillMd } from '../support/skills.js';

const check = (body, files = {}) => observe(thinInstructions, { 'SKILL.md': skillMd({ body }), ...files });

test.each([
  ['no body', ''],
  ['one line', '# Demo\n\nDo the task well.'],
  ['one line, repeated', 'Do the task well.\n'.repeat(200)],
  ['a comment', `<!-- ${[...'abcdefghijklmnopqrstuvwxyz'].join(' ')} -->`],
  ['one line of Chinese', '请认真完成任务。'],
  ['a pointer to a file that is not there', 'Follow guide.md.'],
  ['a path', 'Clean /tmp/cache and/or the logs.'],
  ['its arguments alone', 'Do $ARGUMENTS.'],
  ['a call of itself', 'Run `/demo`.'],
])('reports %s', async (_, body) => {
  expect(await check(body)).toMatchObject([{ priority: 'P1', subject: 'body' }]);
});

test.each([
  ['a short procedure', undefined, {}],
  [
    'a short procedure in Chinese',
    '读取用户指定的表格文件，按月份分组并汇总金额。如果某一行无法解析，就报告它的行号，然后继续处理剩余内容。',
    {},
  ],
  ['a hand-over to a sibling', 'Same as rent-ledger, for May.', { '../rent-ledger/SKILL.md': skillMd() }],
  ['a pointer to its own file', 'Follow references/guide.md.', { 'references/guide.md': 'Steps.' }],
  ...[
    'Run `/ledger`.',
    'Use the ledger skill.',
    'Call $ledger now.',
    'Alias for `money:ledger`.',
    '调用 `ledger` 技能。',
  ].map((body) => [`the alias ${body}`, body, {}]),
])('passes %s', async (_, body, files) => {
  expect(await check(body, files)).toEqual([]);
});
