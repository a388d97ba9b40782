import { flatMap } from '../../common/collections.js';
import { lineFinder } from '../../common/text.js';
import { Keywords } from '../keywords.js';
import { linesMatching } from '../lines.js';
import { isTestInput } from '../test-input.js';
import { findAssignedValues } from './assigned-values.js';
import { isPublishedExample } from './made-up.js';
import { findPrivateKeys, maskKeyBlock } from './private-keys.js';
import { type Candidate, fingerprintOf, type Secret } from './secret.js';
import { findVendorKeys } from './vendor-keys.js';
import { findUrlPasswords, findWebTokens } from './web-credentials.js';

interface Occurrence extends Candidate {
  readonly start: number;
  readonly mask: string;
}

export interface Masked {
  readonly text: string;
  readonly secrets: Secret[];
}

/** No finder yields a shorter value. */
const SHORTEST_VALUE = 8;
/**
 * A digit before a letter, or two capitals before a small letter: random text all but always shows one, and few lines of
 * prose or code do. AWS's ids may be all capitals. One range for the first character makes the search quicker.
 */
const SIGN_OF_RANDOMNESS = /[0-Z](?:(?<=\d)[A-Za-z]|(?<=[A-Z])(?:[A-Z][a-z]|[KS]IA))/g;

/** Finds a file's credentials, and overwrites them so that its length, its lines and its syntax stay as they were. */
export function maskSecrets(file: string, text: string): Masked {
  return maskerOf(new Map([[file, text]]))(file, text);
}

/** Searches several texts, by their file. What gives itself away in one of them is then masked in any. */
export function maskerOf(texts: ReadonlyMap<string, string>): (file: string, text: string) => Masked {
  const values = new Map<string, Candidate>();
  for (const [file, text] of texts) addValues(values, file, text);
  const findOccurrences = occurrenceFinder(values);
  return (file, text) => mask(file, text, findOccurrences(text));
}

function mask(file: string, text: string, ofValues: readonly Occurrence[]): Masked {
  const keyBlocks = Array.from(findPrivateKeys(text), ({ start, end, material }) => {
    const mask = maskKeyBlock(text.slice(start, end));
    return { kind: 'private key', value: material, certain: !isTestInput(file), start, mask };
  });
  const occurrences = [...keyBlocks, ...ofValues];

  const lineAt = lineFinder(text);
  const secrets: Secret[] = [];
  let masked = '';
  for (const { kind, value, certain, start, mask } of occurrences.sort((a, b) => a.start - b.start)) {
    if (start < masked.length) continue;
    masked += text.slice(masked.length, start) + mask;
    secrets.push({ file, line: lineAt(start), kind, fingerprint: fingerprintOf(value), certain });
  }
  return { text: masked + text.slice(masked.length), secrets };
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
        return candidate ? [{ ...candidate, start, mask: maskOf(candidate.value) }] : [];
      }),
    );
}

/** A hexadecimal number stays a number. */
function maskOf(value: string): string {
  return /^0x[\da-f]+$/i.test(value) ? '0x'.padEnd(value.length, '0') : 'x'.repeat(value.length);
}
