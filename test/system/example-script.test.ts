import { spawnSync } from 'node:child_process';
import { scratch } from '../support/scratch.js';

const SKILL = 'examples/skills/csv-health';
const check = (...args: string[]) =>
  spawnSync('python3', [`${SKILL}/scripts/check_csv.py`, ...args], { encoding: 'utf8' });
const problemsOf = (...args: string[]) =>
  JSON.parse(check(...args).stdout).faults.map(({ kind, lines }) => `${kind} ${lines}`);

test.each([
  ['orders.csv', ['--key', 'order_id'], ['duplicate-key 47']],
  ['readings.csv', [], ['not-a-number 18', 'missing-value 33']],
  ['products.csv', [], ['ragged-row 6']],
  ['stock.csv', ['--key', 'sku'], []],
])('the checker finds in %s what the suite expects', (file, flags, faults) => {
  expect(problemsOf(`${SKILL}/evals/files/${file}`, ...flags)).toEqual(faults);
});

test('it reads a spreadsheet’s export, and refuses what it cannot read', () => {
  const at = scratch({
    'excel.csv': '\uFEFFid,name\r\n1,a\r\n,b\r\n',
    'latin.csv': Buffer.from('id\ncafé\n', 'latin1'),
  });
  expect(problemsOf(at('excel.csv'), '--key', 'id')).toEqual(['missing-key 3']);
  expect(check(at('latin.csv'))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('utf-8') });
  expect(problemsOf(at('latin.csv'), '--encoding', 'cp1252')).toEqual([]);
});
