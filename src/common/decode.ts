// Decides whether bytes are text, and decodes them. Decoding loses detail, so never write the result back to a file.
import buffer from 'node:buffer';

export type Encoding = 'utf8' | 'utf8-with-bom' | 'not-utf8' | 'utf-16le' | 'utf-16be';

const BYTE_ORDER_MARKS: readonly (readonly [hex: string, Encoding | null])[] = [
  ['fffe0000', null], // UTF-32
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** Null for binary content. As in git, a NUL byte means binary, unless a byte-order mark says UTF-16. */
export function encodingOf(bytes: Uint8Array): Encoding | null {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  if (bytes.includes(0)) return null;
  if (!buffer.isUtf8(bytes)) return 'not-utf8';
  return start.startsWith('efbbbf') ? 'utf8-with-bom' : 'utf8';
}

export function isUtf8(encoding: Encoding | null | undefined): boolean {
  return encoding === 'utf8' || encoding === 'utf8-with-bom';
}

export function isUtf16(encoding: Encoding | null): encoding is 'utf-16le' | 'utf-16be' {
  return encoding === 'utf-16le' || encoding === 'utf-16be';
}

/** Without a byte-order mark, and with `\n` for every kind of line end. A byte that cannot be read gives U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: Encoding | null = encodingOf(bytes)): string {
  const text = new TextDecoder(isUtf16(encoding) ? encoding : 'utf-8').decode(bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Null for binary content. */
export function textOf(bytes: Uint8Array): string | null {
  const encoding = encodingOf(bytes);
  return encoding === null ? null : decodeText(bytes, encoding);
}
