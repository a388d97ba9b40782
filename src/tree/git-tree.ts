import { lstatSync } from 'node:fs';
import path from 'node:path';
import { entryOnDisk, openFolder } from './folder-tree.js';
import { gitAnswer, records, type Repository } from './git.js';
import { listingOf } from './listing.js';
import { entriesBelow, type Entry, type Tree } from './tree.js';

const LONGEST_LINK_TARGET = 4096;

export interface CommitTree extends Tree {
  readonly commit: string;
  /** The Markdown files that hold any of these strings. */
  documentsMentioning(needles: readonly string[]): Promise<string[]>;
}

/** A commit's files, read as git objects. Nothing is checked out. */
export async function openCommit(repository: Repository, commit: string): Promise<CommitTree> {
  const rows = records(await repository.git(['ls-tree', '-r', '-z', '--full-tree', commit]));
  const entries = await entriesOf(repository, rows, 2);
  return {
    ...treeOf(repository, entries),
    commit,
    async documentsMentioning(needles) {
      if (needles.length === 0) return [];
      const args = ['grep', '--no-color', '-l', '-z', '-F', '-f', '-', commit, '--', ':(icase)*.md'];
      const found = await gitAnswer(repository, args, { input: `${needles.join('\n')}\n` });
      return records(found ?? '').map((record) => record.slice(commit.length + 1));
    },
  };
}

/**
 * What `git add --all` would commit: tracked files with their uncommitted edits, and untracked files that are not
 * ignored. Each folder in `named` is taken from disk if git lists nothing in it, since the user asked for it.
 */
export async function openWorkingTree(repository: Repository, named: readonly string[] = []): Promise<Tree> {
  const [staged, edited, untracked] = await Promise.all([
    repository.git(['ls-files', '-z', '--stage']),
    // Unlike `ls-files --modified`, this looks at the files in parallel.
    repository.git(['diff', '--name-only', '-z', '--no-renames', '--no-relative', '--ignore-submodules']),
    repository.git(['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const tracked = await entriesOf(repository, records(staged), 1);
  const entries = new Map(tracked.map((entry) => [entry.path, entry]));
  for (const file of [...records(edited), ...records(untracked)]) {
    const entry = currentEntry(repository.root, file);
    if (entry) entries.set(entry.path, entry);
    else entries.delete(file);
  }
  const tree = treeOf(repository, entries.values());
  const ignored = named.filter((folder) => tree.list(folder).size === 0);
  if (ignored.length === 0) return tree;
  const disk = openFolder(repository.root);
  return treeOf(repository, [...entries.values(), ...ignored.flatMap((folder) => [...entriesBelow(disk, folder)])]);
}

function currentEntry(root: string, file: string): Entry | null {
  // Git marks a repository within the repository by a closing slash.
  if (file.endsWith('/')) return { kind: 'submodule', path: file.slice(0, -1) };
  try {
    const entry = entryOnDisk(root, file, lstatSync(path.join(root, file)));
    return entry?.kind === 'folder' ? null : entry;
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

/** Reads the rows of `ls-tree` or `ls-files --stage`, which differ in the column that holds the object's id. */
async function entriesOf(repository: Repository, rows: readonly string[], idColumn: number): Promise<Entry[]> {
  const entries: Entry[] = [];
  const links: Promise<Entry>[] = [];
  for (const row of rows) {
    const tab = row.indexOf('\t');
    const columns = row.slice(0, tab).split(' ');
    const [mode, objectId, path] = [columns[0], columns[idColumn] ?? '', row.slice(tab + 1)];
    if (mode === '120000') links.push(readLink(repository, path, objectId));
    else if (mode === '160000') entries.push({ kind: 'submodule', path });
    else entries.push({ kind: 'file', path, objectId, executable: mode === '100755' });
  }
  return entries.concat(await Promise.all(links));
}

async function readLink({ objects }: Repository, path: string, objectId: string): Promise<Entry> {
  // No file system could create a longer link, so it is one that leads nowhere.
  const usable = (await objects.size(objectId)) <= LONGEST_LINK_TARGET;
  return { kind: 'link', path, target: usable ? (await objects.read(objectId)).toString() : '\0' };
}

function treeOf({ root, objects }: Repository, entries: Iterable<Entry>): Tree {
  const disk = openFolder(root);
  return {
    rootName: null,
    list: listingOf(entries),
    size: (file) => (file.objectId === null ? disk.size(file) : objects.size(file.objectId)),
    read: (file) => (file.objectId === null ? disk.read(file) : objects.read(file.objectId)),
  };
}
