import { lstat, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { messageOf, UsageError } from '../common/errors.js';
import { parseJson } from '../common/json.js';
import { makeFolder, removeOutput, touchOutput, writeOutput } from '../common/output.js';
import { code } from '../common/text.js';

const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;
const ENTRY_NAME = /^[0-9a-f]{64}\.json$/;

/** Models' answers, keyed by a `digestOf` of the request. */
export interface Cache<Entry> {
  get(key: string): Promise<Entry | null>;
  put(key: string, entry: Entry): Promise<void>;
  forget(key: string): Promise<void>;
}

export const NO_CACHE = {
  get: (): Promise<null> => Promise.resolve(null),
  put: (): Promise<void> => Promise.resolve(),
  forget: (): Promise<void> => Promise.resolve(),
};

/** Opens a folder as a cache, and drops the entries of this kind that have not been used for 30 days. */
export async function openCache<Entry>(folder: string, entrySchema: z.ZodType<Entry>): Promise<Cache<Entry>> {
  try {
    await makeFolder(folder);
    await dropStaleEntries(folder, entrySchema);
  } catch (error) {
    throw new UsageError(`The cache cannot be kept in ${code(folder)}: ${messageOf(error)}`);
  }
  const fileOf = (key: string): string => path.join(folder, `${key}.json`);
  return {
    async get(key) {
      try {
        const entry = entrySchema.parse(JSON.parse(await readFile(fileOf(key), 'utf8')));
        await touchOutput(fileOf(key));
        return entry;
      } catch {
        // An entry that is absent or damaged is simply run again.
        return null;
      }
    },
    async put(key, entry) {
      await writeOutput(fileOf(key), JSON.stringify(entrySchema.encode(entry)));
    },
    forget: (key) => removeOutput(fileOf(key)),
  };
}

async function dropStaleEntries(folder: string, entrySchema: z.ZodType): Promise<void> {
  for (const name of (await readdir(folder)).filter((name) => ENTRY_NAME.test(name))) {
    const file = path.join(folder, name);
    const stats = await lstat(file).catch(() => null);
    if (!stats?.isFile() || Date.now() - stats.mtimeMs <= MAX_AGE_MS) continue;
    // Other programs name files by a hash too, and `--cache` can be any folder.
    if (isEntry(await readFile(file, 'utf8').catch(() => ''), entrySchema)) await removeOutput(file);
  }
}

/** True only for text in exactly the form that `put` writes. */
function isEntry(text: string, entrySchema: z.ZodType): boolean {
  const value = parseJson(text);
  return text !== '[]' && text === JSON.stringify(value) && entrySchema.safeParse(value).success;
}
