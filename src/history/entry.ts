import { createHash } from 'node:crypto';
import { z } from 'zod';
import { decodeText } from '../common/decode.js';
import { maskSecrets } from '../common/secrets/mask.js';
import { packageVersion } from '../common/shipped.js';
import { code } from '../common/text.js';
import { nameOf } from '../tree/tree.js';

/** One sort of thing that the history holds. */
export interface EntryKind<Data> {
  /** Its folder on the branch. */
  readonly name: string;
  /** Raise it for a change that earlier releases would misread. They then skip the entry, and say why. */
  readonly version: number;
  /** Must go on accepting what every earlier version wrote. */
  readonly schema: z.ZodType<Data>;
}

export interface Entry<Data> {
  /** What it is about, such as a skill's path. */
  readonly subject: string;
  readonly recordedAt: string;
  /** The commit that was evaluated. */
  readonly commit: string | null;
  /** The release of skilldelta that wrote it. */
  readonly release: string;
  readonly data: Data;
}

/** An entry with the file that will hold it. */
export interface NewEntry<Data = unknown> extends Entry<Data> {
  readonly path: string;
  readonly text: string;
}

export const LARGEST_ENTRY_BYTES = 1024 * 1024;
const LONGEST_SLUG = 40;

let release: string | undefined;

const versionSchema = z.object({ version: z.int().min(1) });
const envelopeSchema = z.object({
  subject: z.string(),
  recordedAt: z.iso.datetime(),
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .nullable(),
  release: z.string(),
  data: z.unknown(),
});

/** Throws for data that could not be read back, since nothing on the branch is ever rewritten. */
export function newEntry<Data>(
  kind: EntryKind<Data>,
  about: { readonly subject: string; readonly commit: string | null; readonly data: Data; readonly now?: Date },
): NewEntry<Data> {
  const { subject, commit, now = new Date() } = about;
  const data = kind.schema.parse(about.data);
  const entry = { subject, recordedAt: now.toISOString(), commit, release: (release ??= packageVersion()), data };
  envelopeSchema.parse(entry);
  const text = maskSecrets(`${JSON.stringify({ version: kind.version, ...entry })}\n`);
  if (Buffer.byteLength(text) > LARGEST_ENTRY_BYTES)
    throw new Error(`The history entry of ${code(subject)} is over 1 MiB.`);
  // Named by its content, so that two writers never want one name for different things.
  const name = `${entry.recordedAt.replace(/[-:.]/g, '')}-${hashOf(text, 12)}.json`;
  return { ...entry, path: `${kind.name}/${slugOf(subject)}/${name}`, text };
}

/** The entry, or why it cannot be used. */
export function parseEntry<Data>(kind: EntryKind<Data>, bytes: Uint8Array): Entry<Data> | { readonly fault: string } {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(bytes));
  } catch {
    return { fault: 'It is not valid JSON.' };
  }
  const version = versionSchema.safeParse(json).data?.version;
  if (version === undefined) return { fault: 'It has no usable `version`.' };
  if (version > kind.version) return { fault: `It is in format ${version}, which needs a newer skilldelta.` };
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) return faultAt(envelope.error, []);
  const data = kind.schema.safeParse(envelope.data.data);
  return data.success ? { ...envelope.data, data: data.data } : faultAt(data.error, ['data']);
}

function faultAt(error: z.ZodError, within: readonly string[]): { fault: string } {
  return { fault: `It has no usable ${code(z.core.toDotPath([...within, ...(error.issues[0]?.path ?? [])]))}.` };
}

/** A name for a subject that is safe in a path and an address on every system, and that no other subject changes. */
export function slugOf(subject: string): string {
  const words =
    nameOf(subject)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [words.join('-').slice(0, LONGEST_SLUG), hashOf(subject, 8)].filter((part) => part !== '').join('-');
}

export function hashOf(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}
