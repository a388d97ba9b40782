// Stored profiles. The Action keeps them on the history branch. The CLI keeps the same entries in a local folder.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UsageError } from '../common/errors.js';
import { makeFolder, writeOutput } from '../common/output.js';
import { requireFolders, requireWritable } from '../common/ownership.js';
import { code } from '../common/text.js';
import { type PastProfile, type Profile, type StoredProfile, storedProfileSchema } from '../report/profile.js';
import { type EntryKind, type LoadedEntries, loadEntries, type NewEntry, newEntry, slugOf } from './entry.js';

/** The subject is the mode. */
export const PROFILES: EntryKind<StoredProfile> = { name: 'profiles', version: 1, schema: storedProfileSchema };

/** Null for a profile without a grade, which cannot be a baseline. The schema drops the fields that are not stored. */
export function profileEntry(profile: Profile): NewEntry<StoredProfile> | null {
  if (profile.grade === null) return null;
  const data = storedProfileSchema.parse(profile);
  return newEntry(PROFILES, { subject: profile.mode, commit: profile.commit, data, now: new Date(profile.date) });
}

/** Oldest first. */
export function pastProfiles({ entries }: LoadedEntries<StoredProfile>): PastProfile[] {
  return entries.map(({ recordedAt, data }) => ({ ...data, date: recordedAt }));
}

/** Also creates the subject's folder, so that a read-only location fails before any model is asked. */
export async function readFolder<Data>(
  folder: string,
  kind: EntryKind<Data>,
  subject: string,
): Promise<LoadedEntries<Data>> {
  const subjectFolder = path.join(folder, kind.name, slugOf(subject));
  await requireFolders(folder, [`${kind.name}/${slugOf(subject)}`], 'Name another folder with `--history`');
  try {
    await makeFolder(subjectFolder);
  } catch (error) {
    throw new UsageError(`The history cannot be kept in ${code(folder)}: ${code(messageOf(error))}.`);
  }
  await requireWritable(subjectFolder);
  const files = (await readdir(subjectFolder))
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.join(subjectFolder, name))
    .map((file) => ({ path: file, size: async () => (await stat(file)).size, read: () => readFile(file) }));
  return loadEntries(kind, files, 1);
}

export async function addToFolder(folder: string, entry: NewEntry): Promise<void> {
  await writeOutput(path.join(folder, entry.path), entry.text, 'create');
}
