// Runs a command beside the scripted server, inside the network namespace that the test makes. Agent CLIs call home.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { startAgentServer } from './agent-server.js';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run this only inside `unshare --net`.');

const env = { ...process.env, OPENAI_BASE_URL: await startAgentServer(process.env.SERVER_KEY) };
const [exitCode] = await once(spawn(process.execPath, process.argv.slice(2), { env, stdio: 'inherit' }), 'close');
process.exit(exitCode ?? 1);
