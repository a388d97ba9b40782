// Finds every folder with a `SKILL.md` in any letter case, and records what the folders above it suggest about it.
import { childOf, type TreeEntry, isWithin, nameOf, resolvePath, type Tree } from '../tree/tree.js';
import {
  findEntry,
  fixtureKind,
  holdsSkill,
  isFixtureAmongSkills,
  isHostFolder,
  isNeverEntered,
  isSampleFolder,
  isSkillsFolder,
} from './layout.js';

export interface FoundFolder {
  /** The real folder. */
  readonly path: string;
  /** The path by which it was reached, which differs below a link. */
  readonly route: string;
  /** The real folder of the last link on the route. */
  readonly linkTarget: string | null;
  readonly inSkill: boolean;
  readonly inSkillsFolder: boolean;
  /** What the folder names on the route suggest that it is. Null for a skill in use. */
  readonly hiddenAs: ReturnType<typeof fixtureKind> | 'sample';
}

interface WalkResult {
  /** The folders with such a file. One that links lead to may come more than once. */
  readonly places: readonly FoundFolder[];
  /** Submodules and outward links outside any skill. */
  readonly unopened: readonly string[];
  /** The folders of test data and samples. Manifests in them are ignored, like the skills beside them. */
  readonly sampleFolders: ReadonlySet<string>;
}

/**
 * Searches `path`, which was reached by `route`. The user asked for it, so the folder names above it hide nothing. If
 * several equivalent links lead to one folder, one link is followed for each value of `kindOfRoute`.
 */
export function walk(
  tree: Tree,
  { path, route }: Pick<FoundFolder, 'path' | 'route'>,
  kindOfRoute: (route: string) => string,
): WalkResult {
  const places: FoundFolder[] = [];
  const unopened: string[] = [];
  const sampleFolders = new Set<string>();
  const followed = new Set<string>();
  const inSkillsFolder = route.split('/').includes('skills') || isSkillsFolder(route);
  const pending: FoundFolder[] = [{ path, route, linkTarget: null, inSkill: false, inSkillsFolder, hiddenAs: null }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (findEntry(tree, next.path)) places.push(next);
    if (next.hiddenAs === 'sample' || next.hiddenAs === 'test-data') sampleFolders.add(next.path);
    const parent = next.inSkill || !holdsSkill(tree, next.path) ? next : { ...next, inSkill: true };
    for (const entry of tree.list(parent.path).values()) {
      if (entry.kind === 'file') continue;
      if (!parent.inSkill && mayHideSkills(tree, entry)) unopened.push(entry.path);
      const place = enter(tree, parent, entry);
      if (!place) continue;
      if (entry.kind === 'link') {
        const key = JSON.stringify({ ...place, route: kindOfRoute(place.route) });
        if (followed.has(key)) continue;
        followed.add(key);
      }
      pending.push(place);
    }
  }
  return { places, unopened, sampleFolders };
}

function enter(tree: Tree, parent: FoundFolder, entry: TreeEntry): FoundFolder | null {
  const name = nameOf(entry.path);
  const route = childOf(parent.route, name);
  const folder = resolvePath(tree, name, { kind: 'folder', path: parent.path });
  if (folder.kind !== 'folder') return null;
  if (isNeverEntered(name) && !(isSkillsFolder(parent.route) && holdsSkill(tree, folder.path))) return null;
  const hiddenAs = hiddenKind(tree, parent, entry.path, route);
  const isLink = entry.kind === 'link';
  if (isLink && (hiddenAs === 'sample' || !leadsToSkills(tree, parent, entry.path, folder.path))) return null;
  return {
    path: folder.path,
    route,
    linkTarget: isLink ? folder.path : parent.linkTarget,
    inSkill: parent.inSkill,
    inSkillsFolder: hiddenAs === null && (parent.inSkillsFolder || isSkillsFolder(route)),
    hiddenAs,
  };
}

function hiddenKind(tree: Tree, parent: FoundFolder, path: string, route: string): FoundFolder['hiddenAs'] {
  if (parent.hiddenAs === 'sample' || parent.hiddenAs === 'test-data') return parent.hiddenAs;
  if (parent.inSkill && isSampleFolder(tree, path)) return 'sample';
  if (isHostFolder(route) || (parent.inSkillsFolder && !isFixtureAmongSkills(tree, path, route))) return null;
  return fixtureKind(tree, path) ?? parent.hiddenAs;
}

/** Only links that a host would follow to skills are followed, since one to a parent would widen the search. */
function leadsToSkills(tree: Tree, parent: FoundFolder, link: string, target: string): boolean {
  const name = nameOf(link);
  if (name === 'skills' || findEntry(tree, target)) return true;
  if (isWithin(target, link)) return false;
  return (parent.inSkillsFolder && !parent.inSkill) || (name.startsWith('.') && tree.list(target).has('skills'));
}

function mayHideSkills(tree: Tree, entry: TreeEntry): boolean {
  if (entry.kind !== 'link') return entry.kind === 'submodule';
  return /(^|\/)skills(\/[^/]+)?$/.test(entry.path) && resolvePath(tree, entry.path).kind === 'opaque';
}
