import { readSkillFiles } from '../../skill/read-files.js';
import { REVIEW_SHEET } from '../../skill/skill.js';
import type { Tree } from '../../tree/tree.js';

/** The content hash of a skill's earlier version, and the files that give the later one another. */
export async function compareVersions(
  earlier: Tree,
  later: Tree,
  path: string,
): Promise<{ contentHash: string; differing: string[] }> {
  const [before, after] = [await readSkillFiles(earlier, path), await readSkillFiles(later, path)];
  const differing = [...new Set([...before.files.keys(), ...after.files.keys()])].filter(
    (file) => file !== REVIEW_SHEET && before.files.get(file)?.digest !== after.files.get(file)?.digest,
  );
  return { contentHash: before.contentHash, differing: differing.sort() };
}
