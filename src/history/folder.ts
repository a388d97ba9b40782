// The same entries as on the data branch, in a plain folder, for results that are measured on someone's own machine.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { messageOf, UsageError } from '../common/errors.js';
import { makeFolder, writeOutput } from '../common/output.js';
import { requireFolders, requireWritable } from '../common/ownership.js';
import { code, compareText } from '../common/text.js';
import { type Entry, type EntryKind, LARGEST_ENTRY_BYTES, type NewEntry, parseEntry, slugOf } from './entry.js';
import type { Reading } from './store.js';

/** Makes the subject's folder too, so that a place which cannot be written is found before anything is spent. */
export async function readFolder<Data>(folder: string, kind: EntryKind<Data>, subject: string): Promise<Reading<Data>> {
  const within = path.join(folder, kind.name, slugOf(subject));
  await requireFolders(folder, [`${kind.name}/${slugOf(subject)}`], 'Name another folder with `--history`');
  try {
    await makeFolder(within);
  } catch (error) {
    throw new UsageError(`The history cannot be kept in ${code(folder)}: ${code(messageOf(error))}.`);
  }
  await requireWritable(within);
  const reading: Reading<Data> = { entries: [], damaged: [] };
  for (const name of (await readdir(within)).filter((name) => name.endsWith('.json'))) {
    const file = path.join(within, name);
    const entry = await readEntry(file, kind);
    if ('fault' in entry) reading.damaged.push({ path: file, reason: entry.fault });
    else reading.entries.push(entry);
  }
  reading.entries.sort((a, b) => compareText(a.recordedAt, b.recordedAt));
  return reading;
}

async function readEntry<Data>(file: string, kind: EntryKind<Data>): Promise<Entry<Data> | { readonly fault: string }> {
  try {
    if ((await stat(file)).size > LARGEST_ENTRY_BYTES) return { fault: 'It is over 1 MiB.' };
    return parseEntry(kind, await readFile(file));
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export async function addToFolder(folder: string, entry: NewEntry): Promise<void> {
  await writeOutput(path.join(folder, entry.path), entry.text, 'create');
}
