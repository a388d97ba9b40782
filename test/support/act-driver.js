// Runs act inside the network namespace that act.ts makes. Each of the test's own servers gets its port there, relayed
// through a socket file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { pipeline } from 'node:stream';

// act looks for a route to a public host at every start.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run this only inside `unshare --net`.');
if (!process.version.startsWith('v24.')) throw new Error('The `node` on the PATH must be Node 24, as on a runner.');

const { args, relays } = JSON.parse(process.argv[2]);
for (const { port, file } of relays) {
  const server = createServer((socket) => pipeline(socket, connect(file), socket, () => {}));
  await once(server.listen(port, '127.0.0.1'), 'listening');
}
const [exitCode] = await once(spawn('act', args, { stdio: 'inherit' }), 'close');
process.exit(exitCode ?? 1);
