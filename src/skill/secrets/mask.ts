import { lineFinder } from '../../common/text.js';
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

/** No finder yields a shorter value. */
const SHORTEST_VALUE = 8;
/** Random text all but always shows one of these, and few lines of prose or code do. AWS's ids may be all capitals. */
const SIGN_OF_RANDOMNESS = /\d[A-Za-z]|[A-Z](?:[A-Z][a-z]|[KS]IA)/g;

/** Finds a file's credentials, and overwrites them so that its length, its lines and its syntax stay as they were. */
export function maskSecrets(file: string, text: string): { text: string; secrets: Secret[] } {
  const keyBlocks = Array.from(findPrivateKeys(text), ({ start, end, material }) => {
    const mask = maskKeyBlock(text.slice(start, end));
    return { kind: 'private key', value: material, certain: !isTestInput(file), start, mask };
  });
  const occurrences = [...keyBlocks, ...findOccurrences(text, findValues(file, text))];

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

function findValues(file: string, text: string): Map<string, Candidate> {
  const likelyLines = Array.from(linesMatching(text, SIGN_OF_RANDOMNESS), ({ text }) => text).join('\n');
  const finders = [
    findVendorKeys(likelyLines, text),
    findWebTokens(likelyLines),
    findUrlPasswords(text),
    findAssignedValues(file, likelyLines),
  ];
  const values = new Map<string, Candidate>();
  for (const candidate of finders.flatMap((finder) => [...finder])) {
    const known = values.get(candidate.value);
    const saysMore = !known || (candidate.certain && !known.certain);
    if (saysMore && !isPublishedExample(candidate.value)) values.set(candidate.value, candidate);
  }
  return values;
}

/** A value that gave itself away once is secret wherever else it stands. One pass finds them all, however many. */
function* findOccurrences(text: string, values: ReadonlyMap<string, Candidate>): Generator<Occurrence> {
  if (values.size === 0) return;
  const lengthsByStart = new Map<string, Set<number>>();
  for (const value of [...values.keys()].sort((a, b) => b.length - a.length)) {
    const opening = value.slice(0, SHORTEST_VALUE);
    lengthsByStart.set(opening, (lengthsByStart.get(opening) ?? new Set<number>()).add(value.length));
  }
  for (let start = 0; start < text.length; start++) {
    for (const length of lengthsByStart.get(text.slice(start, start + SHORTEST_VALUE)) ?? []) {
      const candidate = values.get(text.slice(start, start + length));
      if (candidate) yield { ...candidate, start, mask: maskOf(candidate.value) };
    }
  }
}

/** A hexadecimal number stays a number. */
function maskOf(value: string): string {
  return /^0x[\da-f]+$/i.test(value) ? '0x'.padEnd(value.length, '0') : 'x'.repeat(value.length);
}
