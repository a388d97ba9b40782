import { type Entry, nameOf, parentOf, type Tree } from './tree.js';

const NO_ENTRIES: ReadonlyMap<string, Entry> = new Map();

/** Turns a flat list of paths, as git gives them, into `Tree.list`. */
export function listingOf(entries: Iterable<Entry>): Tree['list'] {
  const folders = new Map<string, Map<string, Entry>>([['', new Map()]]);
  for (const leaf of entries) {
    for (let entry = leaf; ;) {
      const parent = parentOf(entry.path);
      const siblings = folders.get(parent);
      if (siblings) {
        siblings.set(nameOf(entry.path), entry);
        break;
      }
      folders.set(parent, new Map([[nameOf(entry.path), entry]]));
      entry = { kind: 'folder', path: parent };
    }
  }
  return (folder) => folders.get(folder) ?? NO_ENTRIES;
}
