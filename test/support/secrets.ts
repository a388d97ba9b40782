import { createHash } from 'node:crypto';

export const HEX = '0123456789abcdef';
export const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
export const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** The random part of a fake key, generated at run time so that no file contains a key. The same seed gives the same text. */
export function drawn(length, alphabet = BASE62, seed = 0) {
  const bytes = createHash('shake256', { outputLength: length }).update(`${seed}`).digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
}
