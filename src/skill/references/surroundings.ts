// What lies around a skill: the folders above it, its plugin and its siblings.
import { groupBy, memoize, memoizeWeakly } from '../../common/collections.js';
import { childOf, nameOf, parentOf, type Tree } from '../../tree/tree.js';
import { holdsSkill } from '../layout.js';
import { listOwnFiles } from '../own-files.js';

const FOLDERS_UP = 4;

/** The few folders above a skill, nearest first, and then the root. */
export function foldersAbove(skillPath: string): string[] {
  const folders: string[] = [];
  for (let folder = skillPath; folder !== '' && folders.length < FOLDERS_UP;) {
    folder = parentOf(folder);
    folders.push(folder);
  }
  return skillPath === '' || folders.includes('') ? folders : [...folders, ''];
}

/** The folder of the plugin that holds the skill. Null where the layout does not show one. */
export function pluginRoot(tree: Tree, skillPath: string): string | null {
  const above = foldersAbove(skillPath);
  const declared = [skillPath, ...above].find((folder) => {
    const manifests = tree.list(folder).get('.claude-plugin');
    return manifests !== undefined && tree.list(manifests.path).has('plugin.json');
  });
  const skillsFolder = above.find((folder) => nameOf(folder) === 'skills');
  if (skillsFolder === undefined) return declared === skillPath ? declared : null;
  return declared ?? parentOf(skillsFolder);
}

/** A skill in a folder such as `.claude/skills` is installed where it stands, and works on that repository. */
export function isProjectSkill(skillPath: string): boolean {
  return /(?:^|\/)\.[\w-]+\/skills\//.test(skillPath);
}

type Shippers = ReadonlyMap<string, readonly { readonly skill: string }[]>;
const shippersOf = memoizeWeakly((tree: Tree) => memoize((parent: string) => listShippers(tree, parent)));

/** The skills beside or inside this one that have a file or `folder/` at `path`. Each folder of skills is listed once. */
export function siblingsShipping(tree: Tree, skillPath: string, path: string, most: number): string[] {
  const shippersIn = shippersOf(tree);
  const parents = new Set([parentOf(skillPath), skillPath, childOf(skillPath, 'skills')]);
  const shippers = [...parents].flatMap((parent) => shippersIn(parent).get(path)?.slice(0, most) ?? []);
  return shippers.flatMap(({ skill }) => (skill === skillPath ? [] : [skill]));
}

function listShippers(tree: Tree, parent: string): Shippers {
  const skills = [...tree.list(parent).values()].filter(
    ({ kind, path }) => kind === 'folder' && holdsSkill(tree, path),
  );
  const files = skills.flatMap(({ path: skill }) =>
    [...new Set(listOwnFiles(tree, skill).files.flatMap(({ path }) => [path, `${parentOf(path)}/`]))].map((path) => ({
      skill,
      path,
    })),
  );
  return groupBy(files, ({ path }) => path);
}
