import { posix } from 'node:path';
import { nameOf, resolvePath, type Tree } from '../../tree/tree.js';

const USUAL_PLACES = ['json', 'yaml', 'yml'].map((extension) => `{skill}/evals/evals.${extension}`);

/** The path in the tree of a skill's suite. In a pattern, `{skill}` is the skill's path and `{name}` its folder. */
export function findSuite(
  tree: Tree,
  skillPath: string,
  patterns: readonly string[],
  usualPlaces: readonly string[] = USUAL_PLACES,
): string | null {
  for (const pattern of [...patterns, ...usualPlaces]) {
    const path = pattern.replace(/\{(skill|name)\}/g, (_, part) => (part === 'skill' ? skillPath : nameOf(skillPath)));
    const file = resolvePath(tree, posix.normalize(path.replaceAll('\\', '/')));
    if (file.kind === 'file') return file.path;
  }
  return null;
}
