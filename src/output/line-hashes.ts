// Code scanning identifies an alert by a hash of its line. `upload-sarif` warns unless the hash equals its own.
import { groupBy } from '../common/collections.js';
import { maskSecrets } from '../common/secrets/mask.js';
import type { Finding } from '../report/finding.js';
import type { Report } from '../report/report.js';
import { readTextIfSmall, type Tree } from '../tree/tree.js';
import { fileOf } from './phrases.js';

const CHARACTERS_HASHED = 100;
const BASE = 37n;
const END_OF_FILE = '\uFFFF';

/** The hash of each finding's line. A finding has none if its file cannot be read as text. */
export async function hashFindings(review: { report: Report; head: Tree }): Promise<Map<Finding, string | undefined>> {
  const { report, head } = review;
  const located = report.skills.flatMap((skill) =>
    skill.findings.map((finding) => ({ finding, file: fileOf(skill, finding) })),
  );
  const hashes = new Map<Finding, string | undefined>();
  for (const [file, inFile] of groupBy(located, (one) => one.file)) {
    const text = await readTextIfSmall(head, file);
    if (text === null) continue;
    // The hash is weak enough to reveal part of a secret.
    const hashOf = lineHasher(maskSecrets(text));
    for (const { finding } of inFile) hashes.set(finding, hashOf(finding.line));
  }
  return hashes;
}

/** A hash covers the 100 characters from the start of a line, without spaces and tabs. Lines with the same hash are numbered. */
export function lineHasher(text: string): (line: number) => string | undefined {
  const packed = text.replace(/[ \t]/g, '') + END_OF_FILE;
  const counts = new Map<string, number>();
  let start = 0;
  const lines = packed.split('\n').map(({ length }) => {
    const hashed = packed.slice(start, start + CHARACTERS_HASHED);
    const count = (counts.get(hashed) ?? 0) + 1;
    counts.set(hashed, count);
    start += length + 1;
    return { hashed, count };
  });
  return (line) => {
    const found = lines[line - 1];
    if (!found) return undefined;
    const units = found.hashed.padEnd(CHARACTERS_HASHED, '\0').split('');
    const hash = units.reduce((sum, unit) => BigInt.asUintN(64, sum * BASE + BigInt(unit.charCodeAt(0))), 0n);
    return `${hash.toString(16)}:${found.count}`;
  };
}
