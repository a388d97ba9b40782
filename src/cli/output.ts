import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../common/errors.js';
import { maskSecrets } from '../common/secrets/mask.js';
import { didYouMean } from '../common/settings-file.js';
import { listOf } from '../common/text.js';
import { paint, type Palette, paletteFor } from '../output/terminal.js';

export type Format = 'text' | 'json' | 'markdown';

/** `--format`, which every command that reports takes. */
export function formatOption(...extra: string[]): Option {
  const formats = ['text', 'json', 'markdown', ...extra];
  return new Option('-f, --format <format>', 'how to print the result')
    .choices(formats)
    .default('text')
    .argParser((format) => {
      if (formats.includes(format)) return format;
      throw new InvalidArgumentError(`${didYouMean(format, formats).trim()} The choices are ${listOf(formats)}.`);
    });
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(value);
}

/** Colour on a terminal, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export function paletteOf(stream: NodeJS.WriteStream): Palette {
  const forced = process.env.FORCE_COLOR;
  return paletteFor(forced ? !['0', 'false'].includes(forced) : stream.isTTY && stream.hasColors());
}

/** Results go to standard output. */
export function print(result: string): void {
  write('stdout', result);
}

/** Progress and errors go to standard error. */
export function tell(message: string): void {
  const palette = paletteOf(process.stderr);
  write('stderr', `${message.replace(/^.+$/gm, (line) => paint(line, palette))}\n`);
}

const STREAM_NAMES = { stdout: 'standard output', stderr: 'standard error' };
/** What a write gives once the reader is gone, by the kind of pipe and the system. */
const READER_LEFT = ['EPIPE', 'ECONNRESET', 'EOF', 'ERR_STREAM_DESTROYED'];

const lastWrites: Partial<Record<keyof typeof STREAM_NAMES, Promise<void>>> = {};
let failure: Error | null = null;

/**
 * All that the CLI prints goes through here. A failure waits for `flushOutput`, so that a command still saves its
 * files, which may have been paid for.
 */
export function write(name: keyof typeof STREAM_NAMES, unmasked: string): void {
  const text = maskSecrets(unmasked);
  const stream: NodeJS.WritableStream & { fd: number } = process[name];
  const note = (error: unknown): void => {
    // A reader such as `head` may close the pipe early, which is no fault.
    if (!error || READER_LEFT.includes((error as NodeJS.ErrnoException).code ?? '')) return;
    failure ??= new Error(`${STREAM_NAMES[name]} could not be written: ${messageOf(error)}`);
  };
  if (stream instanceof Socket) {
    // The callback gets the error too. With no listener, it would end the process.
    if (lastWrites[name] === undefined) stream.on('error', () => undefined);
    lastWrites[name] = new Promise((resolve) => stream.write(text, resolve)).then(note);
    return;
  }
  try {
    // Node's own stream for a file takes a short write, as on a disk that fills up, for a whole one.
    writeFileSync(stream.fd, text);
  } catch (error) {
    note(error);
  }
}

/** Waits until all that was printed has left the process, and throws if any of it was lost. */
export async function flushOutput(): Promise<void> {
  await Promise.all(Object.values(lastWrites));
  const error = failure;
  failure = null;
  if (error) throw error;
}
