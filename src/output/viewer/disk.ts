// Reads a workspace's files. It may come from an untrusted artifact, so nothing here follows a link.
import { createReadStream, type Dirent } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { z } from 'zod';
import { decodeText, textOf } from '../../common/decode.js';
import { messageOf, UsageError } from '../../common/errors.js';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { code } from '../../common/text.js';

export const byName = new Intl.Collator('en', { numeric: true });

/** In the order that a reader expects: `run-2` before `run-10`. */
async function entriesOf(folder: string): Promise<Dirent[]> {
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

async function readStart(file: string, length: number): Promise<Buffer> {
  return length === 0 ? Buffer.alloc(0) : buffer(createReadStream(file, { end: length - 1 }));
}

/** Null if there is no such file. A damaged one is a `UsageError` that names it. */
export async function readJson<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): Promise<z.infer<Schema> | null> {
  const size = await sizeOf(file);
  if (size === null) return null;
  const unreadable = (why: string): UsageError => new UsageError(`${code(file, Infinity)} cannot be read: ${why}.`);
  if (size > LIMITS.viewerBytes) throw unreadable(`it is over the limit of ${formatBytes(LIMITS.viewerBytes)}`);
  let value: unknown;
  try {
    value = JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    throw unreadable(code(messageOf(error)));
  }
  const { data, error } = schema.safeParse(value);
  const issue = error?.issues[0];
  if (issue) throw unreadable(`at ${code(issue.path.join('.') || 'the top')}, ${code(issue.message)}`);
  return data ?? null;
}

/** A browser runs no script and fetches nothing for an SVG in an `img`. */
const IMAGE_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.svg', 'image/svg+xml'],
]);

export type ShownFile = { readonly name: string; readonly size: string } & (
  | { readonly kind: 'text'; readonly text: string; readonly isCut: boolean; readonly isHtml: boolean }
  | { readonly kind: 'image' | 'download'; readonly url: string }
  | { readonly kind: 'left-out' }
);

/** Reads one run's files into the page. Each run has its own byte limit, so a large run cannot crowd out the others. */
export class Embedder {
  constructor(private bytesLeft: number) {}

  /** The reply comes first. */
  async outputs(folder: string): Promise<ShownFile[]> {
    const names = (await filesBelow(folder, '')).sort((a, b) => Number(b === 'reply.md') - Number(a === 'reply.md'));
    const shown = [];
    for (const name of names) shown.push(await this.file(folder, name));
    return shown.filter((file) => file !== null);
  }

  async file(folder: string, name: string): Promise<ShownFile | null> {
    const file = path.join(folder, name);
    const size = await sizeOf(file);
    if (size === null) return null;
    const facts = { name, size: formatBytes(size) };
    const start = await readStart(file, Math.min(size, LIMITS.viewerTextBytes, this.bytesLeft));
    if (size > 0 && start.length === 0) return { ...facts, kind: 'left-out' };

    const imageType = IMAGE_TYPES.get(path.extname(name).toLowerCase());
    const text = imageType === undefined ? textOf(start) : null;
    if (text !== null) {
      this.bytesLeft -= start.length;
      return { ...facts, kind: 'text', text, isCut: start.length < size, isHtml: /\.html?$/i.test(name) };
    }
    if (size > this.bytesLeft) return { ...facts, kind: 'left-out' };
    this.bytesLeft -= size;
    const url = `data:${imageType ?? 'application/octet-stream'};base64,${(await readStart(file, size)).toString('base64')}`;
    return { ...facts, kind: imageType === undefined ? 'download' : 'image', url };
  }
}

async function filesBelow(root: string, folder: string): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await entriesOf(path.join(root, folder))) {
    const name = path.posix.join(folder, entry.name);
    for (const found of entry.isDirectory() ? await filesBelow(root, name) : [name]) names.push(found);
  }
  return names;
}
