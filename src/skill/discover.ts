import picomatch from 'picomatch';
import { compareText } from '../common/text.js';
import { type Entry, nameOf, parentOf, resolvePath, type Tree } from '../tree/tree.js';
import { findEntry, holdsSkill, isFixtureFolder, isNeverEntered, isSampleFolder } from './layout.js';

export interface Selection {
  /** Skills, folders of skills, or globs for either. */
  readonly paths: readonly string[];
  readonly exclude: readonly string[];
}

export interface Discovery {
  /** The real folder of each skill, sorted. */
  readonly skills: readonly string[];
  readonly excluded: readonly { readonly path: string; readonly reason: 'config' | 'fixture' }[];
  /** Submodules, and links out of the tree, that may hold more skills. */
  readonly unopened: readonly string[];
}

/** Matches a path that any of the globs names, and everything below such a path. */
export function pathMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map(normalizeGlob);
  if (patterns.includes('')) return () => true;
  const matches = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true, nonegate: true },
  );
  return (path) => matches(path);
}

function normalizeGlob(glob: string): string {
  return glob
    .split(/[/\\]/)
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

export function discoverSkills(tree: Tree, { paths, exclude }: Selection): Discovery {
  const isExcluded = pathMatcher(exclude);
  const skills = new Set<string>();
  const excluded = new Map<string, 'config' | 'fixture'>();
  const unopened = new Set<string>();

  for (const path of paths) {
    const isGlob = resolvePath(tree, path).kind === 'missing' && picomatch.scan(path).isGlob;
    const start = resolvePath(tree, isGlob ? picomatch.scan(normalizeGlob(path)).base : normalizeGlob(path));
    if (start.kind !== 'folder') continue;
    const isSelected = isGlob ? pathMatcher([path]) : (): boolean => true;
    // A skill that is named by its path is always checked.
    if (!isGlob && findEntry(tree, start.path)) skills.add(start.path);

    for (const { entry, inFixtures } of walk(tree, start.path)) {
      if (!isSelected(entry.path)) continue;
      if (isExcluded(entry.path)) excluded.set(entry.path, 'config');
      else if (entry.kind !== 'folder') unopened.add(entry.path);
      else if (inFixtures) excluded.set(entry.path, 'fixture');
      else skills.add(entry.path);
    }
  }
  return {
    skills: [...skills].filter((skill) => !isAliasOfAnother(tree, skill, skills)).sort(compareText),
    excluded: [...excluded].filter(([path]) => !skills.has(path)).map(([path, reason]) => ({ path, reason })),
    unopened: [...unopened],
  };
}

/** Yields each skill's folder below `start`, and each place outside a skill that cannot be searched. */
function* walk(tree: Tree, start: string): Generator<{ entry: Entry; inFixtures: boolean }> {
  const followed = new Set([start]);
  const pending = [{ folder: start, inSkill: findEntry(tree, start) !== null, inFixtures: false }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    for (const entry of tree.list(next.folder).values()) {
      if (!next.inSkill && mayHideSkills(tree, entry)) yield { entry, inFixtures: next.inFixtures };
      if (entry.kind === 'file' || isNeverEntered(nameOf(entry.path))) continue;
      const folder = entry.kind === 'link' ? linkedSkillFolder(tree, entry.path) : entry;
      if (folder?.kind !== 'folder' || (next.inSkill && isSampleFolder(tree, entry.path))) continue;
      if (entry.kind === 'link' && followed.has(folder.path)) continue;
      if (entry.kind === 'link') followed.add(folder.path);

      const isSkill = holdsSkill(tree, folder.path);
      const inFixtures = next.inFixtures || isFixtureFolder(tree, entry.path);
      if (isSkill) yield { entry: folder, inFixtures };
      pending.push({ folder: folder.path, inSkill: next.inSkill || isSkill, inFixtures });
    }
  }
}

function mayHideSkills(tree: Tree, entry: Entry): boolean {
  if (entry.kind !== 'link') return entry.kind === 'submodule';
  return /(^|\/)skills(\/[^/]+)?$/.test(entry.path) && resolvePath(tree, entry.path).kind === 'opaque';
}

/** Only links that are plainly to skills are followed, since one to a parent would widen the search without end. */
function linkedSkillFolder(tree: Tree, link: string): Entry | null {
  const target = resolvePath(tree, link);
  if (target.kind !== 'folder') return null;
  return nameOf(link) === 'skills' || holdsSkill(tree, target.path) ? target : null;
}

function isAliasOfAnother(tree: Tree, skill: string, skills: ReadonlySet<string>): boolean {
  const entry = findEntry(tree, skill);
  if (entry?.kind !== 'link') return false;
  const target = resolvePath(tree, entry.path);
  if (target.kind !== 'file' || !skills.has(parentOf(target.path))) return false;
  return findEntry(tree, parentOf(target.path))?.path === target.path;
}
