import { endianness } from 'node:os';

const IS_BIG_ENDIAN = endianness() === 'BE';
const shared = Buffer.allocUnsafeSlow(1 << 18);

/**
 * For loops over every character of a file, in which `charCodeAt` is several times slower than an array. The next call
 * overwrites the result.
 */
export function codeUnitsOf(text: string): Uint16Array {
  const size = text.length * Uint16Array.BYTES_PER_ELEMENT;
  const bytes = size > shared.length ? Buffer.allocUnsafeSlow(size) : shared;
  bytes.write(text, 'utf16le');
  if (IS_BIG_ENDIAN) bytes.subarray(0, size).swap16();
  return new Uint16Array(bytes.buffer, 0, text.length);
}
