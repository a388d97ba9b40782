import { childOf, isWithin, type Resolution, resolvePath, type Tree, type TreeFolder } from '../tree/tree.js';
import { holdsSkill, isNeverEntered, isSampleFolder } from './layout.js';

export interface OwnFile {
  /** Relative to the skill. */
  readonly path: string;
  /** What the path leads to, after links are followed. */
  readonly target: Exclude<Resolution, TreeFolder>;
}

interface OwnFiles {
  readonly files: readonly OwnFile[];
  /** Its `node_modules` folders, by their paths in the tree. They are not read. */
  readonly vendored: readonly string[];
}

/** Lists the files that installing the skill would copy, without nested skills. Reads no content. */
export function listOwnFiles(tree: Tree, skillPath: string): OwnFiles {
  const files: OwnFile[] = [];
  const vendored: string[] = [];
  const followed = new Set<string>();
  const pending = [{ folder: skillPath, prefix: '', inSamples: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const [name, entry] of tree.list(next.folder)) {
      if (name === 'node_modules') vendored.push(entry.path);
      if (isNeverEntered(name)) continue;
      const path = childOf(next.prefix, name);
      const target = entry.kind === 'file' || entry.kind === 'folder' ? entry : resolvePath(tree, entry.path);
      if (target.kind !== 'folder') {
        files.push({ path, target });
        continue;
      }
      if (entry.kind === 'link') {
        const leadsBack = isWithin(target.path, next.folder) || isWithin(skillPath, target.path);
        if (leadsBack || followed.has(target.path)) continue;
        followed.add(target.path);
      }
      const inSamples = next.inSamples || isSampleFolder(tree, entry.path);
      if (!inSamples && holdsSkill(tree, target.path)) continue;
      pending.push({ folder: target.path, prefix: path, inSamples });
    }
  }
  return { files, vendored };
}
