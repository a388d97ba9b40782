// Finds the files and the skills that a change moved or copied, by how similar they are.
import pMap from 'p-map';
import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { parseFrontmatter } from '../skill/header/frontmatter.js';
import { findEntry } from '../skill/layout.js';
import { readSkillFiles, type SkillFile, type SkillFiles } from '../skill/read-files.js';
import { fallbackUnlessGitError } from '../tree/git.js';
import { nameOf, resolvePath, type Tree } from '../tree/tree.js';

/** Two items that share at least this much content count as one item that was moved and edited. */
const MIN_SIMILARITY = 0.5;

const MIN_DISTINCTIVE_LINE_LENGTH = 8;
const SKILL_CONCURRENCY = 8;

interface Movable {
  readonly path: string;
  /** Only items that have one of these in common are compared. */
  readonly features: readonly string[];
}

interface FileFeatures extends Movable, SkillFile {
  readonly lines: ReadonlySet<string>;
}

/** Maps the old path of each file that the change moved within a skill to its new path. */
export function findMovedFiles(base: SkillFiles, head: SkillFiles): Map<string, string> {
  const onlyIn = (side: SkillFiles, other: SkillFiles): FileFeatures[] =>
    [...side.files.values()].filter(({ path }) => !other.files.has(path)).map(fileFeatures);
  const gone = onlyIn(base, head);
  const moves = pairSimilar(gone, gone.length === 0 ? [] : onlyIn(head, base), (from, to) => {
    const score = fileSimilarity(from, to);
    // Among equals, such as empty files, the nearest name wins.
    return score < MIN_SIMILARITY ? null : score + 1 / (100 + distance(from.path, to.path));
  });
  if (base.entry && head.entry && base.entry.path !== head.entry.path) moves.set(base.entry.path, head.entry.path);
  return moves;
}

function fileFeatures(file: SkillFile): FileFeatures {
  const lines = new Set(distinctiveLines(file.text ?? ''));
  return { ...file, lines, features: [file.digest, nameOf(file.path), ...lines] };
}

function fileSimilarity(from: FileFeatures, to: FileFeatures): number {
  const sameKind = posix.extname(from.path) === posix.extname(to.path);
  if (from.digest === to.digest && (from.size > 0 || sameKind)) return 2;
  return similarity(from.lines, to.lines) + (nameOf(from.path) === nameOf(to.path) ? MIN_SIMILARITY : 0);
}

interface SkillFeatures extends Movable {
  /** The folder's name and the name in the frontmatter. */
  readonly names: readonly string[];
  /** The lines of its entry, and the digests of its other files. */
  readonly content: ReadonlySet<string>;
}

/** Maps the old path of each moved skill to its new path. Skills are paired by name and by content. */
export async function findMovedSkills(
  base: { tree: Tree; gone: readonly string[] },
  head: { tree: Tree; arrived: readonly string[] },
): Promise<Map<string, string>> {
  if (base.gone.length === 0 || head.arrived.length === 0) return new Map();
  const read = (tree: Tree, paths: readonly string[]): Promise<SkillFeatures[]> =>
    pMap(paths, (path) => skillFeatures(tree, path), { concurrency: SKILL_CONCURRENCY });
  const [gone, arrived] = await Promise.all([read(base.tree, base.gone), read(head.tree, head.arrived)]);
  return pairSimilar(gone, arrived, (from, to) => {
    const sameNames = from.names.filter((name) => to.names.includes(name)).length;
    const score = similarity(from.content, to.content) + sameNames * MIN_SIMILARITY;
    return score < MIN_SIMILARITY ? null : score;
  });
}

async function skillFeatures(tree: Tree, path: string): Promise<SkillFeatures> {
  // An unreadable skill is still paired by its folder's name. Its own review reports the error.
  const skill = await readSkillFiles(tree, path).catch(fallbackUnlessGitError(null));
  const text = skill?.entry?.text ?? '';
  const others = [...(skill?.files.values() ?? [])].filter((file) => file !== skill?.entry && file.size > 0);
  const names = [nameOf(path), parseFrontmatter(text).name ?? nameOf(path)];
  const content = new Set([...distinctiveLines(text), ...others.map(({ digest }) => digest)]);
  return { path, names, content, features: [...names, ...content] };
}

/**
 * Returns a function that finds the original of an added skill, and gives its path on the base. The added skill must be
 * an exact copy of the original's head or base version. `originals` maps head paths to base paths.
 */
export function originalFinder(
  trees: { base: Tree; head: Tree },
  originals: ReadonlyMap<string, string>,
): (path: string) => Promise<string | null> {
  const featuresOf = (tree: Tree, path: string): string[] => {
    const entry = resolvePath(tree, findEntry(tree, path)?.path ?? path);
    return entry.kind === 'file' && entry.objectId !== null ? [nameOf(path), entry.objectId] : [nameOf(path)];
  };
  const hashOf = (tree: Tree, path: string): Promise<string | null> =>
    readSkillFiles(tree, path).then(
      (skill) => (skill.overLimit === null ? skill.contentHash : null),
      fallbackUnlessGitError(null),
    );
  const originalsLike = indexByFeature([...originals], ([now, then]) => [
    ...featuresOf(trees.head, now),
    ...featuresOf(trees.base, then),
  ]);
  return async (path) => {
    const candidates = originalsLike(featuresOf(trees.head, path));
    const hash = candidates.length === 0 ? null : await hashOf(trees.head, path);
    for (const [now, then] of hash === null ? [] : candidates) {
      if (hash === (await hashOf(trees.head, now)) || hash === (await hashOf(trees.base, then))) return then;
    }
    return null;
  };
}

/** The lines that are long enough to help identify a text. */
function distinctiveLines(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_DISTINCTIVE_LINE_LENGTH);
}

/** The Dice coefficient, from 0 to 1. */
function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) shared += Number(b.has(item));
  return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}

/**
 * Maps the path of each item that is gone to the path of the arrival that is most like it, using each arrival once.
 * `scoreOf` gives null for two items that are not alike.
 */
function pairSimilar<Item extends Movable>(
  gone: readonly Item[],
  arrived: readonly Item[],
  scoreOf: (from: Item, to: Item) => number | null,
): Map<string, string> {
  const arrivalsLike = indexByFeature(arrived, ({ features }) => features);
  const candidates = gone.flatMap((from) =>
    arrivalsLike(from.features).flatMap((to) => {
      const score = scoreOf(from, to);
      return score === null ? [] : [{ from: from.path, to: to.path, score }];
    }),
  );
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}

/** A feature that more items share identifies nothing, and would make pairing quadratic. */
const MAX_ITEMS_PER_FEATURE = 50;
const MAX_CANDIDATES = 50;

/** Returns a search for the items that share the most rare features with a given set of features. */
function indexByFeature<Item>(
  items: readonly Item[],
  featuresOf: (item: Item) => Iterable<string>,
): (features: Iterable<string>) => Item[] {
  const byFeature = new Map<string, Item[]>();
  for (const item of items) {
    for (const feature of new Set(featuresOf(item))) {
      const group = byFeature.get(feature);
      if (group) group.push(item);
      else byFeature.set(feature, [item]);
    }
  }
  return (features) => {
    const votes = new Map<Item, number>();
    for (const feature of features) {
      const group = byFeature.get(feature) ?? [];
      if (group.length > MAX_ITEMS_PER_FEATURE) continue;
      for (const item of group) votes.set(item, (votes.get(item) ?? 0) + 1 / group.length);
    }
    const ranked = [...votes].sort(([, a], [, b]) => b - a);
    return ranked.slice(0, MAX_CANDIDATES).map(([item]) => item);
  };
}
