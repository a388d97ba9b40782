// A workspace may come from a stranger's artifact, so nothing here follows a link.
import { createReadStream, type Dirent } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import { messageOf, UsageError } from '../../common/errors.js';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { code } from '../../common/text.js';

export const byName = new Intl.Collator('en', { numeric: true });

/** In the order that a reader expects: `run-2` before `run-10`. */
export async function entriesOf(folder: string): Promise<Dirent[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.sort((a, b) => byName.compare(a.name, b.name));
}

export async function foldersIn(folder: string, pattern: RegExp = /^/): Promise<string[]> {
  const entries = await entriesOf(folder);
  return entries.filter((entry) => entry.isDirectory() && pattern.test(entry.name)).map(({ name }) => name);
}

/** Null for anything but a plain file. */
export async function sizeOf(file: string): Promise<number | null> {
  const stats = await lstat(file).catch(() => null);
  return stats?.isFile() ? stats.size : null;
}

export async function readStart(file: string, length: number): Promise<Buffer> {
  return length === 0 ? Buffer.alloc(0) : buffer(createReadStream(file, { end: length - 1 }));
}

/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
export async function readJson<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): Promise<z.infer<Schema> | null> {
  const size = await sizeOf(file);
  if (size === null) return null;
  const refusal = (why: string): UsageError => new UsageError(`${code(file, Infinity)} cannot be read: ${why}.`);
  if (size > LIMITS.viewerBytes) throw refusal(`it is over the limit of ${formatBytes(LIMITS.viewerBytes)}`);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(await readFile(file)));
  } catch (error) {
    throw refusal(code(messageOf(error)));
  }
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) throw refusal(`at ${code(issue.path.join('.') || 'the top')}, ${code(issue.message)}`);
  return data ?? null;
}
