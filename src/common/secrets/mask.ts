// The secrets that this process has found. They are kept in one place so that every output (the terminal, a log, a file,
// GitHub, a model) hides them all. People see a mask of `x`s. Models see a stand-in: a fake value of the same shape.
import { createHash } from 'node:crypto';
import { memoize } from '../collections.js';
import { isRecord } from '../json.js';
import { lettersOf, Replacer } from './replacer.js';
import { type SecretCandidate, fingerprintOf } from './secret.js';

const ALPHABETS = ['0123456789', 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const HEX_ALPHABETS = ['0123456789', 'abcdef', 'ABCDEF'];
const KEY_HEADER_LETTERS = 32;

const known = new Map<string, { readonly standIn: string; readonly matchesParts: boolean }>();
const standIns = new Set<string>();
/** The passwords that people chose, and their stand-ins, from their first letter to their last. */
const spellings = new Set<string>();
const skillPaths = new Set<string>();
let toMask = new Replacer();
let toStandIn = new Replacer();

export function rememberSecret({ kind, value, prefixLength = 0, isHumanChosen = false }: SecretCandidate): void {
  const from = lettersOf(value.slice(prefixLength));
  // A stand-in that was saved and read again must not be replaced again, or a prompt and its check would differ.
  if (standIns.has(from) || (known.has(from) && !isHumanChosen)) return;
  const [standIn, mask] = [standInFor(from), maskFor(from)];
  if (isHumanChosen) {
    const spelling = value.replace(/^[^A-Za-z\d]+|[^A-Za-z\d]+$/g, '');
    spellings.add(spelling).add(new Replacer().add({ from, to: standIn, matchesParts: false }).replaceIn(spelling));
  }
  if (known.has(from)) return;
  const match = isHumanChosen
    ? { matchesParts: false, accepts: isPassword }
    : { matchesParts: true, accepts: kind === 'private key' ? isPastKeyHeader : undefined };
  known.set(from, { standIn, matchesParts: match.matchesParts });
  standIns.add(standIn);
  toStandIn.add({ from, to: standIn, ...match });
  // A reader, or a secret scanner, would mistake a stand-in for a leak.
  toMask.add({ from, to: mask, ...match }).add({ from: standIn, to: mask, ...match });
}

/** Reports identify a skill by its path. So a password that is also part of a path is masked only inside its URL. */
export function keepReadable(paths: readonly string[]): void {
  for (const path of paths) skillPaths.add(path);
}

/** A private key starts with its algorithm's id. Public keys and certificates do too, so that part alone is no match. */
function isPastKeyHeader(text: string, start: number, end: number): boolean {
  return lettersOf(text.slice(start, end)).length > KEY_HEADER_LETTERS;
}

/** A chosen password may be made of words, such as `s3uploader`, so only its exact spelling matches. */
function isPassword(text: string, start: number, end: number): boolean {
  const spelling = text.slice(start, end).replace(/[\\\0]/g, '');
  if (!spellings.has(spelling)) return false;
  const isInUrl = /^[^A-Za-z\d\s/"]*@/.test(text.slice(end, end + 16));
  return isInUrl || ![...skillPaths].some((path) => path.includes(spelling));
}

/** For everything that is shown or stored. A buffer may be in any encoding, and only the secret's bytes change. */
export function maskSecrets(content: string): string;
export function maskSecrets(content: string | Buffer): string | Buffer;
export function maskSecrets(content: string | Buffer): string | Buffer {
  return replaceIn(content, toMask);
}

export function holdsSecret(text: string): boolean {
  return maskSecrets(text) !== text;
}

/**
 * For models and benchmark runs. Replaces secrets in every string and buffer of plain data. A mask would break a skill
 * that searches for keys, and the checks that test it.
 */
export function withStandIns<Data>(data: Data): Data {
  if (known.size === 0) return data;
  // Memoized because cases share their input files.
  const copy = memoize((value: unknown): unknown => {
    if (typeof value === 'string' || Buffer.isBuffer(value)) return replaceIn(value, toStandIn);
    if (Array.isArray(value)) return value.map(copy);
    return isRecord(value)
      ? Object.fromEntries(Object.entries(value).map(([key, item]) => [copy(key), copy(item)]))
      : value;
  });
  return copy(data) as Data;
}

/**
 * Puts the secrets of `original` back into a model's rewrite of it. Null if the rewrite has a stand-in that was altered,
 * one for a secret from elsewhere, or a mask, which the model may have seen in a stored run.
 */
export function restoreSecrets(rewrite: string, original: string): string | null {
  const [shown, written] = [lettersOf(withStandIns(original)), lettersOf(rewrite)];
  const [toSecret, anyStandIn] = [new Replacer(), new Replacer()];
  for (const [secret, { standIn, matchesParts }] of known) {
    anyStandIn.add({ from: standIn, to: secret, matchesParts });
    if (!shown.includes(standIn)) continue;
    if (written.includes(maskFor(secret)) && !shown.includes(maskFor(secret))) return null;
    toSecret.add({ from: standIn, to: secret, matchesParts: false });
  }
  const restored = toSecret.replaceIn(rewrite);
  return anyStandIn.replaceIn(restored) === restored ? restored : null;
}

function replaceIn(content: string | Buffer, replacer: Replacer): string | Buffer {
  if (known.size === 0) return content;
  if (typeof content === 'string') return replacer.replaceIn(content);
  // Latin-1 keeps every byte unchanged.
  const text = content.toString('latin1');
  const replaced = replacer.replaceIn(text);
  return replaced === text ? content : Buffer.from(replaced, 'latin1');
}

function maskFor(secret: string): string {
  return 'x'.repeat(secret.length);
}

/**
 * A digit for each digit, and a letter of the same case for each letter. It is derived from the fingerprint, so it is
 * the same in every run (the cache needs that) and reveals no more than the report does.
 */
function standInFor(secret: string): string {
  const alphabets = /^[\da-f]+$/i.test(secret) ? HEX_ALPHABETS : ALPHABETS;
  const bytes = createHash('shake256', { outputLength: secret.length }).update(fingerprintOf(secret)).digest();
  return Array.from(bytes, (byte, index) => {
    const alphabet = alphabets.find((letters) => letters.includes(secret.charAt(index))) ?? '';
    return alphabet.charAt(byte % alphabet.length);
  }).join('');
}

/** For tests, which run many commands in one process. */
export function forgetSecrets(): void {
  for (const collection of [known, standIns, spellings, skillPaths]) collection.clear();
  [toMask, toStandIn] = [new Replacer(), new Replacer()];
}
