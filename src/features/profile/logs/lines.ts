import { createReadStream } from 'node:fs';
import { TextDecoder } from 'node:util';
import { UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';

export const LONGEST_LINE = 1024 * 1024;

/** How files begin that people will point at by mistake, in hex. */
const OTHER_FORMATS = [
  { start: '1f8b', advice: 'is compressed with gzip. Unpack it first' },
  { start: Buffer.from('SQLite format 3').toString('hex'), advice: 'is a SQLite database. Export it to JSON Lines' },
];

/**
 * Calls `onLine` for each line, with null for one past the limit. `readline` would hold such a line whole, and a JSON
 * export is often one line of gigabytes.
 */
export async function forEachLine(file: string, shownAs: string, onLine: (line: string | null) => void): Promise<void> {
  let decoder: TextDecoder | undefined;
  let partial: string | null = '';
  let endedInReturn = false;
  const extend = (text: string): string | null =>
    partial === null || partial.length + text.length > LONGEST_LINE ? null : partial + text;

  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    decoder ??= decoderFor(chunk, shownAs);
    const text = decoder.decode(chunk, { stream: true });
    const parts = text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    endedInReturn = text.endsWith('\r');
    const rest = parts.pop() ?? '';
    for (const part of parts) {
      onLine(extend(part));
      partial = '';
    }
    partial = extend(rest);
  }
  onLine(partial);
}

/** PowerShell's `>` writes UTF-16. */
function decoderFor(first: Buffer, shownAs: string): TextDecoder {
  const start = first.toString('hex', 0, 16);
  const other = OTHER_FORMATS.find((format) => start.startsWith(format.start));
  if (other) throw new UsageError(`The log ${code(shownAs)} ${other.advice}.`);
  if (/^(fffe|7b00)/.test(start)) return new TextDecoder('utf-16le');
  return new TextDecoder(/^(feff|007b)/.test(start) ? 'utf-16be' : 'utf-8');
}
