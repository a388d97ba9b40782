import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { messageOf } from '../../common/errors.js';
import { code } from '../../common/text.js';
import type { Backend } from './backend.js';
import type { Command, CommandOutcome } from './sandbox.js';
import type { SandboxSettings } from './settings.js';

/** Printed before the command starts. Without it, an exit code is the sandbox's own and not the command's. */
const STARTED = 'started\n';
const START_TIMEOUT_MS = 60_000;
const BLOCKS_IN_A_MIB = 2048;
const LONGEST_QUOTATION = 400;

export async function execute(backend: Backend, settings: SandboxSettings, command: Command): Promise<CommandOutcome> {
  if (command.signal?.aborted) return { kind: 'aborted' };
  try {
    return await supervise(backend, settings, command);
  } catch (error) {
    return failure(backend, messageOf(error));
  }
}

async function supervise(backend: Backend, settings: SandboxSettings, command: Command): Promise<CommandOutcome> {
  const started = backend.start(command, launcher(settings));
  const { child } = started;
  const mostBytes = settings['output-kib'] * 1024;
  const [stdout, stderr] = [capture(child.stdout, mostBytes + STARTED.length), capture(child.stderr, mostBytes)];
  // A sandbox that fails to start closes this pipe, and says why on standard error.
  child.stdin?.on('error', () => undefined).end(command.script);

  let stopping: Promise<string | null> | undefined;
  const stop = (): void => void (stopping ??= started.stop());
  let timer = setTimeout(stop, START_TIMEOUT_MS);
  // The command's time starts with the command, however slow the sandbox was.
  child.stdout?.once('data', () => {
    clearTimeout(timer);
    timer = setTimeout(stop, settings['command-seconds'] * 1000);
  });
  command.signal?.addEventListener('abort', stop);
  try {
    await once(child, 'close');
  } finally {
    clearTimeout(timer);
    command.signal?.removeEventListener('abort', stop);
  }

  const leftRunning = await stopping;
  if (leftRunning) return failure(backend, leftRunning);
  if (command.signal?.aborted) return { kind: 'aborted' };
  const [out, err] = [stdout(), stderr()];
  if (!out.text.startsWith(STARTED)) return failure(backend, err.text.trim() || 'it did not start');
  const printed = { stdout: out.text.slice(STARTED.length), stderr: err.text, truncated: out.cut || err.cut };
  if (stopping) return { kind: 'timed-out', ...printed };
  if (child.exitCode === null) return failure(backend, `it was ended by ${String(child.signalCode)}`);
  return { kind: 'exited', exitCode: child.exitCode, ...printed };
}

/** The script comes on standard input, since an argument has a small limit and shows in the host's process list. */
function launcher(settings: SandboxSettings): string {
  return [
    'set -e',
    'cat > /tmp/.command',
    'ulimit -c 0',
    `ulimit -f ${settings['file-mib'] * BLOCKS_IN_A_MIB}`,
    'shell=$(command -v bash || echo /bin/sh)',
    `printf '${STARTED}'`,
    // The last line keeps the shell from handing over its process id, 1, to which signals do not apply as usual.
    '"$shell" /tmp/.command < /dev/null',
    'exit',
  ].join('\n');
}

/** Keeps the start of a stream and drains the rest, so that the command is never blocked. */
function capture(stream: Readable | null, mostBytes: number): () => { text: string; cut: boolean } {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (bytes < mostBytes) chunks.push(chunk.subarray(0, mostBytes - bytes));
    bytes += chunk.length;
  });
  return () => ({ text: Buffer.concat(chunks).toString('utf8'), cut: bytes > mostBytes });
}

function failure(backend: Backend, detail: string): CommandOutcome {
  return { kind: 'error', reason: `The ${backend.name} sandbox failed: ${code(detail, LONGEST_QUOTATION)}.` };
}
