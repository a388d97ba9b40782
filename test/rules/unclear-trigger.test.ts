import { unclearTrigger } from '../../src/rules/writing/unclear-trigger.js';
import { observe, skillMd } from '../support/skills.js';

const WHAT = 'Turns a CSV export of expenses into a monthly table.';
const check = (description, fields = '', files = {}) =>
  observe(unclearTrigger, { 'SKILL.md': skillMd({ description, fields }), ...files });

test.each([
  WHAT,
  '把用户导出的开支表格按月份分组，然后汇总成一张带有合计的报表。',
  '把导出的开支表格按月份分组，然后汇总成一张带有合计的报表。需要时使用。',
  `${WHAT} When`,
  `${WHAT} Trigger.`,
  `${WHAT} Use this skill when needed.`,
  `Use when appropriate. ${WHAT}`,
])('advises on %j', async (description) => {
  expect(await check(description)).toMatchObject([{ priority: 'P2', line: 3, subject: 'description' }]);
});

describe('is a warning only where it looks like an oversight', () => {
  const WHEN = `${WHAT} Use when money is missing.`;
  const LONG = `${WHAT} Covers rent, food, fuel, and fees.`;
  const base = (options) => ({ baseFiles: { 'SKILL.md': skillMd({ description: WHAT, ...options }) } });
  test.each([
    ['the agent may now choose it', WHAT, base({ fields: 'disable-model-invocation: true' }), 'P1'],
    ['the occasion is removed', WHAT, base({ description: WHEN }), 'P1'],
    ['it gets its first description', WHAT, { baseFiles: { 'SKILL.md': '# Demo' } }, 'P1'],
    ['it never had an occasion', WHAT, base({}), 'P2'],
    ['its siblings have one', WHAT, { base: { skill: null }, siblingDescriptions: [WHAT, WHEN, WHEN, WHEN] }, 'P1'],
    ['there is no change', WHAT, { siblingDescriptions: [WHAT, WHEN, WHEN, WHEN] }, 'P2'],
    [
      'half of its siblings have one',
      WHAT,
      { base: { skill: null }, siblingDescriptions: [WHAT, WHAT, WHAT, WHAT, WHEN, WHEN, WHEN] },
      'P2',
    ],
    ['it lists many tasks', LONG, { base: { skill: null }, siblingDescriptions: [LONG, WHEN, WHEN, WHEN] }, 'P2'],
  ])('%s', async (_, description, context, priority) => {
    expect(await observe(unclearTrigger, { 'SKILL.md': skillMd({ description }) }, context)).toMatchObject([
      { priority },
    ]);
  });
});

test.each([
  `${WHAT} Use when money is missing.`,
  `${WHAT} Use this skill for budgets.`,
  `${WHAT} Run it before filing taxes.`,
  `${WHAT} Triggers on "budget".`,
  `>\n  ${WHAT} Use\n  for budgets.`,
  `${WHAT} Read this before an audit.`,
  `${WHAT} Consult it first for budgets.`,
  `${WHAT} Reach for this after payday.`,
  `${WHAT} For questions about spending.`,
  `${WHAT} Required prior to an audit.`,
  `${WHAT} Runs once the month is over.`,
  ...['当用户询问钱花在哪里时使用。', '适用于月度对账。', '报税前请先阅读。', '涉及預算的問題都可以。'].map(
    (when) => `把导出的开支表格按月份分组，然后汇总成一张带有合计的报表。${when}`,
  ),
  'Resume despesas mensais numa tabela simples. Usar quando faltar dinheiro.',
  'Too short.',
  'Convierte los gastos de un archivo en una tabla por mes.',
  'Fasst die Ausgaben aus der Datei in einer Tabelle zusammen.',
  '経費を月ごとの表にまとめて、合計と前の月との差をわかりやすく示します。',
  'Собирает расходы в таблицу по месяцам и считает итоги за год.',
  `Deprecated. ${WHAT}`,
  '',
])('passes %j', async (description) => {
  expect(await check(description)).toEqual([]);
});

test.each([
  ['when_to_use: The user asks about money.', {}],
  ['disable-model-invocation: true', {}],
  ['', { 'agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' }],
])('needs no trigger with %j %j', async (fields, files) => {
  expect(await check(WHAT, fields, files)).toEqual([]);
});
