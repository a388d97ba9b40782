import { posix } from 'node:path';
import { loadSkill } from '../skill/load.js';
import { isParsed } from '../skill/skill.js';
import type { CommitTree } from '../tree/git-tree.js';
import { parentOf, resolvePath, type Tree } from '../tree/tree.js';

/** Past this, searching for each name is slower than reading every skill. */
const MOST_NAMES_SEARCHED = 500;

/** Those of the unedited `skills` that refer to a file outside themselves which the change removed. */
export async function findBrokenReferrers(base: CommitTree, head: Tree, skills: readonly string[]): Promise<string[]> {
  const names = skills.length === 0 ? [] : removedNames(base, head);
  if (names.length === 0) return [];
  const suspects =
    names.length > MOST_NAMES_SEARCHED ? skills : ownersOf(await base.documentsMentioning(names), skills);
  const isRemoved = (target: string): boolean =>
    resolvePath(base, target).kind !== 'missing' && resolvePath(head, target).kind === 'missing';
  const broken: string[] = [];
  for (const path of suspects) {
    // A suspect that cannot be loaded is reviewed, which reports why.
    const skill = await loadSkill(base, path).catch(() => null);
    const targets = skill && isParsed(skill) ? skill.references.all().flatMap(({ target }) => target ?? []) : [];
    if (!skill || targets.some((target) => isRemoved(posix.join(path, target)))) broken.push(path);
  }
  return broken;
}

/** The name of each outermost file or folder that is gone. Any path to what was removed has one of them in it. */
function removedNames(base: Tree, head: Tree): string[] {
  const names = new Set<string>();
  const pending = [''];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const remaining = head.list(folder);
    for (const [name, entry] of base.list(folder)) {
      if (remaining.get(name)?.kind !== entry.kind) names.add(name).add(encodeURI(name));
      else if (entry.kind === 'folder') pending.push(entry.path);
    }
  }
  return [...names].filter((name) => !name.includes('\n'));
}

function ownersOf(files: readonly string[], skills: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const file of files) {
    for (let folder = parentOf(file); !folders.has(folder); folder = parentOf(folder)) folders.add(folder);
  }
  return skills.filter((skill) => folders.has(skill));
}
