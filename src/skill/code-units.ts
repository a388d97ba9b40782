import { endianness } from 'node:os';

const IS_BIG_ENDIAN = endianness() === 'BE';

/** For loops over every character of a file, in which `charCodeAt` is several times slower than an array. */
export function codeUnitsOf(text: string): Uint16Array {
  const bytes = Buffer.from(text, 'utf16le');
  if (IS_BIG_ENDIAN) bytes.swap16();
  return new Uint16Array(bytes.buffer, bytes.byteOffset, text.length);
}
