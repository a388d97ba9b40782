import { getMaxListeners } from 'node:events';
import { interruptible } from '../../src/common/interruption.js';

test('any number of commands may listen for Ctrl-C without a warning from Node', async () => {
  expect(await interruptible(async (signal) => getMaxListeners(signal))).toBe(Infinity);
});
