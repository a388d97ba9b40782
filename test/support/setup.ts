// Runs before each test file. The files share a process, so this removes what one would leave for the next.
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { forgetSecrets } from '../../src/common/secrets/mask.js';
import { removeScratchFolders } from './scratch.js';

const children: ChildProcess[] = [];
const trackChild = (message) => children.push(message.process);

forgetSecrets();
subscribe('child_process', trackChild);

afterAll(async () => {
  unsubscribe('child_process', trackChild);
  // An open repository keeps `git cat-file` running until its input closes.
  for (const child of children.splice(0)) child.stdin?.destroy();
  await removeScratchFolders();
});
