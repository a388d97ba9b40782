import path from 'node:path';
import { textOf } from '../../common/decode.js';
import { formatBytes, LIMITS } from '../../common/limits.js';
import { entriesOf, readStart, sizeOf } from './disk.js';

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

/** Reads one run's files into the page. Each run has an allowance of its own, so a large one cannot crowd out the rest. */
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
