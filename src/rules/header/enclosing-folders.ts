import type { Skill } from '../../skill/skill.js';
import { parentOf } from '../../tree/tree.js';

/** The skill's own folder, then each one above it, up to the tree's root. */
export function enclosingFolders({ path }: Skill): string[] {
  const folders = [path];
  for (let folder = path; folder !== ''; folder = parentOf(folder)) folders.push(parentOf(folder));
  return folders;
}
