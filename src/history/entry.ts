import { hash } from 'node:crypto';
import pMap from 'p-map';
import { z } from 'zod';
import { decodeText } from '../common/decode.js';
import { messageOf } from '../common/errors.js';
import { parseJson } from '../common/json.js';
import { maskSecrets } from '../common/secrets/mask.js';
import { packageVersion } from '../common/shipped.js';
import { code, compareText } from '../common/text.js';
import { GitError } from '../tree/git-process.js';
import { nameOf } from '../tree/tree.js';

/** A kind of entry in the history. */
export interface EntryKind<Data> {
  /** Its folder on the branch. */
  readonly name: string;
  /** Raise it for a change that earlier releases would misread. They then skip the entry, and say why. */
  readonly version: number;
  /** Must still accept what every earlier version wrote. */
  readonly schema: z.ZodType<Data>;
}

export interface HistoryEntry<Data> {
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
export interface NewEntry<Data = unknown> extends HistoryEntry<Data> {
  readonly path: string;
  readonly text: string;
}

export interface DamagedEntry {
  readonly path: string;
  readonly reason: string;
}

export interface LoadedEntries<Data> {
  /** Oldest first. */
  readonly entries: HistoryEntry<Data>[];
  readonly damaged: DamagedEntry[];
}

/** A file that should hold an entry, on the branch or on disk. */
interface EntryFile {
  readonly path: string;
  size(): Promise<number>;
  read(): Promise<Uint8Array>;
}

const MAX_ENTRY_BYTES = 1024 * 1024;
const MAX_SLUG_LENGTH = 40;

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

/** Throws for data that could not be read back, because an entry can never be corrected. */
export function newEntry<Data>(
  kind: EntryKind<Data>,
  about: { readonly subject: string; readonly commit: string | null; readonly data: Data; readonly now?: Date },
): NewEntry<Data> {
  const { subject, commit, now = new Date() } = about;
  const data = kind.schema.parse(about.data);
  const entry = { subject, recordedAt: now.toISOString(), commit, release: (release ??= packageVersion()), data };
  envelopeSchema.parse(entry);
  const text = maskSecrets(`${JSON.stringify({ version: kind.version, ...entry })}\n`);
  if (Buffer.byteLength(text) > MAX_ENTRY_BYTES)
    throw new Error(`The history entry of ${code(subject)} is over 1 MiB.`);
  // Named by its content, so that two writers never use the same name for different entries.
  const name = `${entry.recordedAt.replace(/[-:.]/g, '')}-${hashOf(text, 12)}.json`;
  return { ...entry, path: `${kind.name}/${slugOf(subject)}/${name}`, text };
}

/** A file that cannot be read or parsed is listed, and does not stop the others. Throws `GitError`. */
export async function loadEntries<Data>(
  kind: EntryKind<Data>,
  files: readonly EntryFile[],
  concurrency: number,
): Promise<LoadedEntries<Data>> {
  const load = async (file: EntryFile): Promise<HistoryEntry<Data> | DamagedEntry> => {
    const { path } = file;
    try {
      if ((await file.size()) > MAX_ENTRY_BYTES) return { path, reason: 'It is over 1 MiB.' };
      const entry = parseEntry(kind, await file.read());
      return 'problem' in entry ? { path, reason: entry.problem } : entry;
    } catch (error) {
      if (error instanceof GitError) throw error;
      return { path, reason: messageOf(error) };
    }
  };
  const results = await pMap(files, load, { concurrency });
  return {
    entries: results.flatMap((result) => ('reason' in result ? [] : result)).sort(byRecordedAt),
    damaged: results.filter((result) => 'reason' in result),
  };
}

export function byRecordedAt(a: HistoryEntry<unknown>, b: HistoryEntry<unknown>): number {
  return compareText(a.recordedAt, b.recordedAt);
}

/** The entry, or why it cannot be used. */
export function parseEntry<Data>(
  kind: EntryKind<Data>,
  bytes: Uint8Array,
): HistoryEntry<Data> | { readonly problem: string } {
  const json = parseJson(decodeText(bytes));
  if (json === undefined) return { problem: 'It is not valid JSON.' };
  const version = versionSchema.safeParse(json).data?.version;
  if (version === undefined) return { problem: 'It has no usable `version`.' };
  if (version > kind.version) return { problem: `It is in format ${version}, which needs a newer skilldelta.` };
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) return invalidField(envelope.error, []);
  const data = kind.schema.safeParse(envelope.data.data);
  return data.success ? { ...envelope.data, data: data.data } : invalidField(data.error, ['data']);
}

function invalidField(error: z.ZodError, within: readonly string[]): { problem: string } {
  return { problem: `It has no usable ${code(z.core.toDotPath([...within, ...(error.issues[0]?.path ?? [])]))}.` };
}

/** A name for the subject that is safe in paths and URLs on every system. It does not depend on other subjects. */
export function slugOf(subject: string): string {
  const words =
    nameOf(subject)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [words.join('-').slice(0, MAX_SLUG_LENGTH), hashOf(subject, 8)].filter((part) => part !== '').join('-');
}

export function hashOf(text: string, length: number): string {
  return hash('sha256', text).slice(0, length);
}
