import { execFileSync } from 'node:child_process';
import { shellCommand } from '../../src/common/text.js';

test.each([
  ['skills/expenses', 'skills/expenses'],
  ["Jo's skills", "Jo's skills"],
  ['a; echo $HOME', 'a; echo $HOME'],
  ['a`; echo b; `', "a'; echo b; '"],
])('%s stays one word in a suggested command', (word, shown) => {
  const command = shellCommand('printf', '<%s>', word).slice(1, -1);
  expect(execFileSync('sh', ['-c', command], { encoding: 'utf8' })).toBe(`<${shown}>`);
});
