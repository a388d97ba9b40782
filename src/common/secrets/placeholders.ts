// Tells placeholders from real, random keys, using only the value.
import { sum } from '../collections.js';
import { fingerprintOf } from './secret.js';

/** Sample keys that vendors and standards publish. Only fingerprints are listed, so that scanners find no key here. */
const PUBLISHED_EXAMPLES = new Set([
  '2cafc0970149', // Stripe's API reference
  'f2d6ca165150', // Stripe's older API reference
  '0b5dd075ccdd', // Telegram's bot guide
  '3543c50b0cb9', // GitHub's documentation: a personal token,
  'bc3ae723f57c', // an OAuth token,
  '82e74299544e', // a user token,
  '797c0ce41458', // and an installation token
  'ac9265e56c79', // Google Cloud's guide to API keys
  '0011cc25eb43', // The Azure Storage emulator
  'aa6547439583', // The Azure Cosmos DB emulator
  '60a09e435786', // The first account of Hardhat and Anvil
  '6c96130f130a', // RFC 6749: an access token,
  '00cf4c781dc3', // a refresh token,
  'e9974c507d2a', // and a client secret
  '15cef4b629cc', // RFC 6455's handshake
  'a3a9e1ed9732', // The usual sample UUIDs
  '986c0dc956dc',
]);

const PLACEHOLDER_WORDS =
  'example sample your placeholder dummy fake mock test demo change replace redacted insert secret passw xxxx deadbeef qwerty';
// Only lower case, upper case and a first capital. If case were ignored, short words would often match real keys.
const PLACEHOLDER_WORD = new RegExp(
  PLACEHOLDER_WORDS.split(' ')
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)])
    .join('|'),
);
const LOOK_ALIKE_LETTERS: Record<string, string> = { '@': 'a', 4: 'a', 0: 'o', $: 's', 5: 's', 3: 'e', 1: 'l' };
const FILLER = /(.)\1{5}|(.{2,6})\2{3}|123456|abcdef|ABCDEF|abc123|ABC123|\.\.\.|\*\*\*/;
const LOWER_CASE_WORD = /[A-Z]?[a-z]{3,}/g;
const ANY_CASE_WORD = /[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])/g;
const UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{5}|^[a-f]+$|q[^u]|[jvxz][^aeiouypct]/i;

export function isPublishedExample(value: string): boolean {
  return PUBLISHED_EXAMPLES.has(fingerprintOf(value));
}

/** Whether the part of a key that should be random is filler, counting or words. */
export function isPlaceholder(value: string): boolean {
  if (PLACEHOLDER_WORD.test(value) || FILLER.test(value) || countsUpwards(value)) return true;
  return shareOfWords(value, LOWER_CASE_WORD) > 0.8;
}

/** Such as `S3cur3P@ssw0rd`. People write these as samples, and some also use them. */
export function spellsPlaceholder(value: string): boolean {
  const plain = value.replaceAll('%40', '@').replace(/[@40$531]/g, (sign) => LOOK_ALIKE_LETTERS[sign] ?? sign);
  return /passw|secure|secret|example|changeme/i.test(plain);
}

/** A stricter test for values that have no vendor's prefix. Names and paths must not pass it. */
export function looksRandom(value: string): boolean {
  const changesOfCase = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  const mixed = (/\d/.test(value) && /[a-z]/i.test(value)) || changesOfCase > value.length / 5;
  const pieces = value.split(/[-_./]/).length;
  return mixed && value.length / pieces > 6 && !isPlaceholder(value) && shareOfWords(value, ANY_CASE_WORD) < 0.55;
}

/** Letters and digits are checked separately, because people mix them: `a1B2c3`, `abc123def456`. */
function countsUpwards(value: string): boolean {
  const sequences = [value.toLowerCase().replace(/[^a-z]/g, ''), value.replace(/\D/g, '')];
  let steps = 0;
  for (const sequence of sequences) {
    for (let index = 1; index < sequence.length; index++) {
      if (Math.abs(sequence.charCodeAt(index) - sequence.charCodeAt(index - 1)) === 1) steps++;
    }
  }
  return steps >= 0.6 * sum(sequences.map((sequence) => sequence.length));
}

function shareOfWords(value: string, word: RegExp): number {
  const words = (value.match(word) ?? []).filter((letters) => !UNPRONOUNCEABLE.test(letters));
  return words.join('').length / value.replace(/[^a-z\d]/gi, '').length;
}
