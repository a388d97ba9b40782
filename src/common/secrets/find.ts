import { flatMap, groupBy } from '../collections.js';
import { memoizeByContent } from '../content-cache.js';
import { decodeText, encodingOf } from '../decode.js';
import { lineFinder, linesMatching } from '../lines.js';
import { isTestInput } from '../test-input.js';
import { findAssignedValues } from './assigned-values.js';
import { rememberSecret } from './mask.js';
import { isPublishedExample, spellsPlaceholder } from './placeholders.js';
import { fingerprintOf, type Secret, type SecretCandidate } from './secret.js';
import { findPrivateKeys, findUrlPasswords, findWebTokens } from './standard-formats.js';
import { findVendorKeys } from './vendor-keys.js';

interface Occurrence extends SecretCandidate {
  readonly start: number;
}

/** No finder yields a shorter value. */
const MIN_VALUE_LENGTH = 8;
/**
 * A digit before a letter, or two capitals before a small letter. Almost all random text has one, and few lines of prose
 * or code do. AWS key ids may be all capitals. A single range for the first character makes the search faster.
 */
const SIGN_OF_RANDOMNESS = /[0-Z](?:(?<=\d)[A-Za-z]|(?<=[A-Z])(?:[A-Z][a-z]|[KS]IA))/g;

/** From the least doubtful to the most. */
const DOUBTFUL_NAMES: readonly Secret['namedAs'][] = ['token', 'unknown', 'id'];
const NOTE_LENGTH = 160;
/** These words count only straight before the value. Elsewhere on its line, they also stand beside real keys. */
const INTRODUCES_SAMPLE =
  /(?:\b(?:e\.g\.?|for (?:example|instance)|such as|like(?: this)?|say|(?:example|sample)(?: password)?(?: is)?)|例如|比如|示例|形如|例)[,:：，]?[\s`"'*(“]{0,12}$/i;
const CALLS_IT_PUBLIC = /\b(?:public|publishable|well-known) (?:\w+ )?(?:key|credential|token)|公开的?(?:密钥|凭证)/i;
const NOT_PUBLIC = /\b(?:not|never|private|secret)\b|n't|[不非]/i;

const SAMPLE_BYTES = 64 * 1024;
/** Compressed data has about twice this share of control characters, and text has almost none. */
const MAX_CONTROL_SHARE = 0.05;
/** Not counted as a control character, because coloured logs have many. */
const ESCAPE = 27;
const ASCII_IN_UTF16 = /(?:[ -~]\0){16}/;

/**
 * Searches texts, given by file name. A value that is recognised in one text is reported in all of them. Each secret is
 * also registered, so that all later output masks it.
 */
export function findSecrets(texts: ReadonlyMap<string, string>): Secret[] {
  const values = new Map<string, SecretCandidate>();
  for (const candidate of flatMap(texts, ([file, text]) => candidatesIn(text, isTestInput(file)))) {
    const known = values.get(candidate.value);
    if (!known || weightOf(candidate) > weightOf(known)) values.set(candidate.value, candidate);
  }
  const findOccurrences = occurrenceFinder(values);
  const secrets = flatMap(texts, ([file, text]) => secretsIn(file, text, findOccurrences(text)));
  // A value is introduced once, and then used in several examples.
  const disclaimed = new Set(secrets.filter(({ isDisclaimed }) => isDisclaimed).map(({ fingerprint }) => fingerprint));
  return secrets.map((secret) => (disclaimed.has(secret.fingerprint) ? { ...secret, isDisclaimed: true } : secret));
}

/** Where a value has several names, the most alarming one counts. */
function weightOf({ certain, namedAs }: SecretCandidate): number {
  return certain ? DOUBTFUL_NAMES.length + 1 : DOUBTFUL_NAMES.length - 1 - DOUBTFUL_NAMES.indexOf(namedAs);
}

function isDisclaimedAt(text: string, { start, value, namedAs }: Occurrence): boolean {
  if (namedAs === undefined) return false;
  const lines = text.slice(Math.max(0, start - NOTE_LENGTH), start).split('\n');
  if (INTRODUCES_SAMPLE.test(lines.join(' ')) || (namedAs === 'password' && spellsPlaceholder(value))) return true;
  const [restOfLine] = text.slice(start + value.length, start + value.length + NOTE_LENGTH).split('\n');
  // A comment on the line above may be about another key.
  const isPrivate = /secret|private|passw/i.test(lines.at(-1) ?? '');
  const comment = isPrivate ? '' : /^\s*(?:#|\/\/).*/.exec(lines.at(-2) ?? '')?.[0];
  return [comment, restOfLine].some((note = '') => CALLS_IT_PUBLIC.test(note) && !NOT_PUBLIC.test(note));
}

/** Searches a file in any encoding. Skips files with no text, such as images and archives. */
export function findSecretsInBytes(file: string, bytes: Buffer): Secret[] {
  const found = new Map<string, Secret[]>();
  for (const text of decodingsOf(bytes)) {
    const secrets = groupBy(findSecrets(new Map([[file, text]])), ({ fingerprint }) => fingerprint);
    for (const [fingerprint, places] of secrets) if (!found.has(fingerprint)) found.set(fingerprint, places);
  }
  return [...found.values()].flat();
}

/** Each decoding that could show a secret. Keys are ASCII, so we do not need to know the real encoding. */
function* decodingsOf(bytes: Buffer): Generator<string> {
  const encoding = encodingOf(bytes);
  if (encoding !== null) yield decodeText(bytes, encoding);
  // The name beside a value may be in Chinese.
  if (encoding === 'not-utf8') yield new TextDecoder('gb18030').decode(bytes);
  if (!bytes.includes(0)) return;
  const latin1 = bytes.toString('latin1');
  // UTF-16 with no byte-order mark, UTF-32, or the mixture that PowerShell's `>>` makes of a UTF-8 file.
  if (isMostlyPrintable(bytes)) yield decodeText(Buffer.from(latin1.replaceAll('\0', ''), 'latin1'), 'not-utf8');
  // Most other scripts look like control characters in UTF-16, but a key in it still shows.
  else if (encoding === null && ASCII_IN_UTF16.test(latin1)) {
    yield decodeText(bytes, 'utf-16le');
    yield decodeText(bytes, 'utf-16be');
  }
}

function isMostlyPrintable(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES).filter((byte) => byte !== 0);
  const controls = sample.filter((byte) => byte < 32 && (byte < 7 || byte > 13) && byte !== ESCAPE);
  // A few bytes of a header must not hide a short text.
  return sample.length > 0 && controls.length <= 8 + sample.length * MAX_CONTROL_SHARE;
}

function secretsIn(file: string, text: string, occurrences: readonly Occurrence[]): Secret[] {
  const keyBlocks = Array.from(findPrivateKeys(text), ({ start, material }): Occurrence => {
    return { kind: 'private key', value: material, certain: !isTestInput(file), start };
  });
  const lineAt = lineFinder(text);
  const secrets: Secret[] = [];
  let end = 0;
  for (const occurrence of [...keyBlocks, ...occurrences].sort((a, b) => a.start - b.start)) {
    const { kind, value, certain, namedAs, start } = occurrence;
    rememberSecret(occurrence);
    if (start < end) continue;
    end = start + value.length;
    const secret = { file, line: lineAt(start), kind, fingerprint: fingerprintOf(value), certain };
    secrets.push(namedAs ? { ...secret, namedAs, isDisclaimed: isDisclaimedAt(text, occurrence) } : secret);
  }
  return secrets;
}

/** The result is cached, so this must not register any secret. */
const candidatesIn = memoizeByContent((text: string, inTest: boolean): readonly SecretCandidate[] => {
  const likelyLines = linesMatching(text, SIGN_OF_RANDOMNESS)
    .map((line) => line.text)
    .join('\n');
  return [
    ...findVendorKeys(likelyLines, text),
    ...findWebTokens(likelyLines),
    ...findUrlPasswords(text),
    ...findAssignedValues(likelyLines, inTest),
  ].filter(({ value }) => !isPublishedExample(value));
});

/** Returns a function that finds every copy of the values in one pass over a text, however many values there are. */
function occurrenceFinder(values: ReadonlyMap<string, SecretCandidate>): (text: string) => Occurrence[] {
  if (values.size === 0) return () => [];
  const lengthsByPrefix = new Map<string, Set<number>>();
  for (const value of [...values.keys()].sort((a, b) => b.length - a.length)) {
    const prefix = value.slice(0, MIN_VALUE_LENGTH);
    lengthsByPrefix.set(prefix, (lengthsByPrefix.get(prefix) ?? new Set<number>()).add(value.length));
  }
  // One character class for each position. A list of alternatives would get slower with each value.
  const classes = Array.from({ length: MIN_VALUE_LENGTH }, (_, position) => {
    const characters = new Set(Array.from(lengthsByPrefix.keys(), (prefix) => prefix.charAt(position)));
    return `[${[...characters].join('').replace(/\W/g, '\\$&')}]`;
  });
  const possiblePrefix = new RegExp(`(?=(${classes.join('')}))`, 'g');
  return (text) =>
    flatMap(text.matchAll(possiblePrefix), ({ index: start, 1: prefix = '' }) =>
      flatMap(lengthsByPrefix.get(prefix) ?? [], (length) => {
        const candidate = values.get(text.slice(start, start + length));
        return candidate ? [{ ...candidate, start }] : [];
      }),
    );
}
