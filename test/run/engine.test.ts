import { spawnSync } from 'node:child_process';
import { FLAGS } from '../../src/run/engine.js';

test('a pattern that ran before the flags were set still runs after', () => {
  const script = `
    const pattern = /(a|b)+c/g;
    pattern.test('ab');
    require('node:v8').setFlagsFromString(${JSON.stringify(FLAGS.join(' '))});
    console.log('abc abc'.replace(pattern, (match) => match).replace(pattern, '-'));`;
  const { signal, stdout, stderr } = spawnSync(process.execPath, ['-e', script], { encoding: 'utf8' });
  expect({ signal, stdout, stderr }).toEqual({ signal: null, stdout: '- -\n', stderr: '' });
});
