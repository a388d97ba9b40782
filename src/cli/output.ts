import { InvalidArgumentError, Option } from 'commander';
import { didYouMean } from '../common/settings-file.js';
import { listOf } from '../common/text.js';
import { paint, type Palette, paletteFor } from '../render/terminal.js';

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
  process.stdout.write(result);
}

/** Progress and errors go to standard error. */
export function tell(message: string): void {
  const palette = paletteOf(process.stderr);
  process.stderr.write(`${message.replace(/^.+$/gm, (line) => paint(line, palette))}\n`);
}
