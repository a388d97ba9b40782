import { flatMap, groupBy } from '../collections.js';
import { decodeText, encodingOf } from '../decode.js';
import { Keywords } from '../keywords.js';
import { linesMatching } from '../lines.js';
import { isTestInput } from '../test-input.js';
import { lineFinder } from '../text.js';
import { findAssignedValues } from './assigned-values.js';
import { isPublishedExample } from './made-up.js';
import { rememberSecret } from './mask.js';
import { findPrivateKeys } from './private-keys.js';
import { type Candidate, fingerprintOf, type Secret } from './secret.js';
import { findVendorKeys } from './vendor-keys.js';
import { findUrlPasswords, findWebTokens } from './web-credentials.js';

interface Occurrence extends Candidate {
  readonly start: number;
}

/** No finder yields a shorter value. */
const SHORTEST_VALUE = 8;
/**
 * A digit before a letter, or two capitals before a small letter: random text all but always shows one, and few lines of
 * prose or code do. AWS's ids may be all capitals. One range for the first character makes the search quicker.
 */
const SIGN_OF_RANDOMNESS = /[0-Z](?:(?<=\d)[A-Za-z]|(?<=[A-Z])(?:[A-Z][a-z]|[KS]IA))/g;

const SAMPLE_BYTES = 64 * 1024;
/** Compressed data has about twice this share of control characters, and text has next to none. */
const MAX_CONTROL_SHARE = 0.05;
/** A log in colour is full of it. */
const ESCAPE = 27;
const ASCII_IN_UTF16 = /(?:[ -~]\0){16}/;

/**
 * Searches texts, by their file. What gives itself away in one of them is reported in all. From now on, each secret is
 * masked wherever text leaves.
 */
export function findSecrets(texts: ReadonlyMap<string, string>): Secret[] {
  const values = new Map<string, Candidate>();
  for (const [file, text] of texts) addValues(values, file, text);
  const findOccurrences = occurrenceFinder(values);
  return flatMap(texts, ([file, text]) => secretsIn(file, text, findOccurrences(text)));
}

/** Searches a file whatever its encoding. A picture or an archive has no text, and is passed over. */
export function findSecretsInBytes(file: string, bytes: Buffer): Secret[] {
  const found = new Map<string, Secret[]>();
  for (const text of readingsOf(bytes)) {
    const secrets = groupBy(findSecrets(new Map([[file, text]])), ({ fingerprint }) => fingerprint);
    for (const [fingerprint, places] of secrets) if (!found.has(fingerprint)) found.set(fingerprint, places);
  }
  return [...found.values()].flat();
}

/** Each way in which the bytes may spell a secret. A key is ASCII, so the true encoding need not be known. */
function* readingsOf(bytes: Buffer): Generator<string> {
  const encoding = encodingOf(bytes);
  if (encoding !== null) yield decodeText(bytes, encoding);
  // The name that gives a value away may be Chinese.
  if (encoding === 'not-utf8') yield new TextDecoder('gb18030').decode(bytes);
  if (!bytes.includes(0)) return;
  const oneForOne = bytes.toString('latin1');
  // UTF-16 with no mark, UTF-32, or the mixture that PowerShell's `>>` makes of a UTF-8 file.
  if (isMostlyPrintable(bytes)) yield decodeText(Buffer.from(oneForOne.replaceAll('\0', ''), 'latin1'), 'not-utf8');
  // Most other scripts look like control characters in UTF-16, but a key in it still shows.
  else if (encoding === null && ASCII_IN_UTF16.test(oneForOne)) {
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

function secretsIn(file: string, text: string, ofValues: readonly Occurrence[]): Secret[] {
  const keyBlocks = Array.from(findPrivateKeys(text), ({ start, material }): Occurrence => {
    return { kind: 'private key', value: material, certain: !isTestInput(file), start };
  });
  const lineAt = lineFinder(text);
  const secrets: Secret[] = [];
  let end = 0;
  for (const occurrence of [...keyBlocks, ...ofValues].sort((a, b) => a.start - b.start)) {
    const { kind, value, certain, start } = occurrence;
    rememberSecret(occurrence);
    if (start < end) continue;
    end = start + value.length;
    secrets.push({ file, line: lineAt(start), kind, fingerprint: fingerprintOf(value), certain });
  }
  return secrets;
}

function addValues(values: Map<string, Candidate>, file: string, text: string): void {
  const likelyLines = linesMatching(text, SIGN_OF_RANDOMNESS)
    .map((line) => line.text)
    .join('\n');
  const finders =
    likelyLines === ''
      ? [findUrlPasswords(text)]
      : [
          findVendorKeys(likelyLines, text),
          findWebTokens(likelyLines),
          findUrlPasswords(text),
          findAssignedValues(file, likelyLines),
        ];
  for (const candidate of flatMap(finders, (finder) => finder)) {
    const known = values.get(candidate.value);
    const saysMore = !known || (candidate.certain && !known.certain);
    if (saysMore && !isPublishedExample(candidate.value)) values.set(candidate.value, candidate);
  }
}

/** A value that gave itself away once is secret wherever else it stands. One pass finds them all, however many. */
function occurrenceFinder(values: ReadonlyMap<string, Candidate>): (text: string) => Occurrence[] {
  if (values.size === 0) return () => [];
  const lengthsByStart = new Map<string, Set<number>>();
  for (const value of [...values.keys()].sort((a, b) => b.length - a.length)) {
    const opening = value.slice(0, SHORTEST_VALUE);
    lengthsByStart.set(opening, (lengthsByStart.get(opening) ?? new Set<number>()).add(value.length));
  }
  const openings = new Keywords(lengthsByStart.keys());
  return (text) =>
    openings.findIn(text).flatMap(({ start }) =>
      [...(lengthsByStart.get(text.slice(start, start + SHORTEST_VALUE)) ?? [])].flatMap((length) => {
        const candidate = values.get(text.slice(start, start + length));
        return candidate ? [{ ...candidate, start }] : [];
      }),
    );
}
