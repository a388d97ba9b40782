import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import { memoize } from '../common/collections.js';
import { compareText } from '../common/text.js';
import { childOf, type TreeEntry, type Tree, type TreeFile } from './tree.js';

// Folders and files that tools leave behind. Outside git, no `.gitignore` hides them.
const TOOL_LEFTOVERS = new Set(['.git', '.venv', 'venv', '__pycache__', '.DS_Store']);

/** A folder on disk. It lists a subfolder only when asked, so the root may be as large as a home folder. */
export function openFolder(root: string): Tree {
  return {
    rootName: path.basename(root),
    list: memoize((folder: string) => listFolder(root, folder)),
    // Skills are many small files, which synchronous calls read several times faster than the thread pool does.
    size: (file) => Promise.resolve().then(() => statusOf(root, file).size),
    read: (file) => Promise.resolve().then(() => readFileSync(onDisk(root, file.path))),
  };
}

/** A tree path is already normalised, so the slower `path.join` is not needed. */
function onDisk(root: string, treePath: string): string {
  return treePath === '' ? root : `${root}${root.endsWith(path.sep) ? '' : path.sep}${treePath}`;
}

function statusOf(root: string, file: TreeFile): Pick<Stats, 'size' | 'mode'> {
  return file instanceof DiskFile ? file.status : lstatSync(onDisk(root, file.path));
}

function listFolder(root: string, folder: string): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  if (!lstatSync(onDisk(root, folder), { throwIfNoEntry: false })?.isDirectory()) return entries;
  const found = readdirSync(onDisk(root, folder), { withFileTypes: true });
  for (const item of found.sort((a, b) => compareText(a.name, b.name))) {
    const entry = TOOL_LEFTOVERS.has(item.name) ? null : entryOnDisk(root, childOf(folder, item.name), item);
    if (entry) entries.set(item.name, entry);
  }
  return entries;
}

/** Null for a socket, a pipe or a device, which reading could hang on. */
export function entryOnDisk(root: string, entryPath: string, type: Dirent | Stats): TreeEntry | null {
  if (type.isDirectory()) return { kind: 'folder', path: entryPath };
  if (type.isSymbolicLink()) {
    const link = path.join(root, entryPath);
    const target = path.relative(path.dirname(link), path.resolve(path.dirname(link), readlinkSync(link)));
    return { kind: 'link', path: entryPath, target: toPosix(target) };
  }
  return type.isFile() ? new DiskFile(root, entryPath) : null;
}

/** A class, since a getter on each of many thousand objects takes more memory than their paths. */
class DiskFile implements TreeFile {
  readonly kind = 'file';
  readonly objectId = null;
  readonly #root: string;
  #status: Pick<Stats, 'size' | 'mode'> | undefined;

  constructor(
    root: string,
    readonly path: string,
  ) {
    this.#root = root;
  }

  get status(): Pick<Stats, 'size' | 'mode'> {
    const { size, mode } = this.#status ?? lstatSync(onDisk(this.#root, this.path));
    return (this.#status ??= { size, mode });
  }

  get executable(): boolean | null {
    return process.platform === 'win32' ? null : (this.status.mode & 0o100) !== 0;
  }
}

export function toPosix(nativePath: string): string {
  return nativePath.split(path.sep).join('/');
}
