import { unclearTrigger } from '../../src/rules/writing/unclear-trigger.js';
import { observe, skillMd } from '../support/skills.js';

const WHAT = 'Turns a CSV export of expenses into a monthly table.';
const check = (description, fields = '', files = {}) =>
  observe(unclearTrigger, { 'SKILL.md': skillMd({ description, fields }), ...files });

test.each([WHAT, '把开支表格按月份汇总成一张表。', 'Blorp zib wub frang snee.'])('reports %j', async (description) => {
  expect(await check(description)).toMatchObject([{ priority: 'P1', line: 3 }]);
});

test.each([
  `${WHAT} Use when money is missing.`,
  `${WHAT} Use this skill for budgets.`,
  `${WHAT} Run it before filing taxes.`,
  `${WHAT} Triggers on "budget".`,
  `>\n  ${WHAT} Use\n  for budgets.`,
  '汇总开支。当用户询问钱花在哪里时使用。',
  '汇总开支，适用于月度对账。',
  'Convierte los gastos de un archivo en una tabla por mes.',
  'Fasst die Ausgaben aus der Datei in einer Tabelle zusammen.',
  '経費を月ごとの表にまとめます。',
  'Собирает расходы в таблицу по месяцам.',
  'Deprecated: the ledger skill replaces it.',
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
