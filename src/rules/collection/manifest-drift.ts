import { posix } from 'node:path';
import { code } from '../../common/text.js';
import { findEntry } from '../../skill/layout.js';
import type { Manifest } from '../../skill/manifests.js';
import { foldersAbove, nameOf, parentOf, resolvePath, type Tree } from '../../tree/tree.js';
import type { FilesRule, Observation } from '../rule.js';

export const manifestDrift: FilesRule = {
  id: 'manifest-drift',
  priority: 'P1',
  cost: null,
  summary: 'A plugin or marketplace manifest lists a skill that is gone, or lists its siblings and not this one.',
  checkFiles: ({ tree, path }, { manifests }) => driftAt(tree, path, manifests),
};

export function driftAt(tree: Tree, path: string, manifests: readonly Manifest[]): Observation[] {
  const observation = (manifest: Manifest, line: number, subject: string, message: string): Observation[] => [
    { file: posix.relative(`/${path}`, `/${manifest.file}`), line, subject, message },
  ];
  const isGone = resolvePath(tree, path).kind === 'missing';
  const parent = parentOf(path);
  const relevant = manifests.filter(({ listed, enumerated }) => (isGone ? listed.has(path) : enumerated.has(parent)));
  if (relevant.length === 0) return [];
  const isListed = [path, ...foldersAbove(path)].some((folder) => manifests.some(({ listed }) => listed.has(folder)));
  const isUnlisted = !isGone && findEntry(tree, path) !== null && !isListed;
  return relevant.flatMap((manifest) => {
    const [ownLine, siblingLine] = [manifest.listed.get(path), manifest.enumerated.get(parent)];
    if (isGone && ownLine !== undefined) {
      const message = `The manifest lists ${code(path)}, which is not there. Remove the entry, or correct its path.`;
      return observation(manifest, ownLine, 'listed but gone', message);
    }
    if (isUnlisted && siblingLine !== undefined) {
      const message = `The manifest lists skills one by one but not ${code(nameOf(path))}, so an install that uses the list leaves it out. Add it.`;
      return observation(manifest, siblingLine, 'not listed', message);
    }
    return [];
  });
}
