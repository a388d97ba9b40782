import { posix } from 'node:path';
import pMap from 'p-map';
import { decodeText } from '../common/decode.js';
import { LIMITS } from '../common/limits.js';
import { literal } from '../rules/patterns.js';
import { loadSkill } from '../skill/load.js';
import { listOwnFiles } from '../skill/own-files.js';
import { checkReferences } from '../rules/references/ownership.js';
import { isParsed } from '../skill/skill.js';
import { resolvePath, type Tree } from '../tree/tree.js';

const SKILL_CONCURRENCY = 64;
/** With more names than this, it is faster to load every skill. */
const MAX_NAMES_SEARCHED = 500;

/** Finds the unedited skills that refer to a file outside their folder which the change removed. */
export async function findBrokenReferrers(base: Tree, head: Tree, skills: readonly string[]): Promise<string[]> {
  const names = skills.length === 0 ? [] : removedNames(base, head);
  if (names.length === 0) return [];
  const suspects = names.length > MAX_NAMES_SEARCHED ? skills : await skillsMentioning(base, skills, names);
  const isRemoved = (target: string): boolean =>
    resolvePath(base, target).kind !== 'missing' && resolvePath(head, target).kind === 'missing';
  const broken: string[] = [];
  for (const path of suspects) {
    // A skill that cannot be loaded gets a review, which reports the error.
    const skill = await loadSkill(base, path).catch(() => null);
    const targets = skill && isParsed(skill) ? checkReferences(skill).flatMap(({ target }) => target ?? []) : [];
    if (!skill || targets.some((target) => isRemoved(posix.join(path, target)))) broken.push(path);
  }
  return broken;
}

/** The names of the outermost removed files and folders. Every path to a removed file contains one of them. */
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
  return [...names];
}

/** `git grep` is not used: it reports no match for a file that it cannot read, and fetches missing files one by one. */
async function skillsMentioning(tree: Tree, skills: readonly string[], names: readonly string[]): Promise<string[]> {
  const anyName = new RegExp(names.map(literal).join('|'));
  const mentions = async (skill: string): Promise<boolean> => {
    for (const { path, target } of listOwnFiles(tree, skill).files) {
      if (target.kind !== 'file' || !/\.(md|markdown)$/i.test(path)) continue;
      if ((await tree.size(target)) <= LIMITS.fileBytes && anyName.test(decodeText(await tree.read(target))))
        return true;
    }
    return false;
  };
  const found = await pMap(skills, mentions, { concurrency: SKILL_CONCURRENCY });
  return skills.filter((_, index) => found[index]);
}
