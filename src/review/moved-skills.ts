import pMap from 'p-map';
import { parseFrontmatter } from '../skill/header/frontmatter.js';
import { findEntry } from '../skill/layout.js';
import { readSkillFiles } from '../skill/read-files.js';
import { fallbackUnlessGitError } from '../tree/git.js';
import { nameOf, resolvePath, type Tree } from '../tree/tree.js';
import { distinctiveLines, indexByFeature, MIN_SIMILARITY, pairBest, similarity } from './similarity.js';

const SKILL_CONCURRENCY = 8;

interface SkillFeatures {
  readonly path: string;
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
  const outlines = (tree: Tree, paths: readonly string[]): Promise<SkillFeatures[]> =>
    pMap(paths, (path) => outline(tree, path), { concurrency: SKILL_CONCURRENCY });
  const [gone, arrived] = await Promise.all([outlines(base.tree, base.gone), outlines(head.tree, head.arrived)]);
  const featuresOf = ({ names, content }: SkillFeatures): string[] => [...names, ...content];
  const arrivalsLike = indexByFeature(arrived, featuresOf);
  return pairBest(
    gone.flatMap((from) =>
      arrivalsLike(featuresOf(from)).flatMap((to) => {
        const sameNames = from.names.filter((name) => to.names.includes(name)).length;
        const weight = similarity(from.content, to.content) + sameNames * MIN_SIMILARITY;
        return weight < MIN_SIMILARITY ? [] : [{ from: from.path, to: to.path, weight }];
      }),
    ),
  );
}

async function outline(tree: Tree, path: string): Promise<SkillFeatures> {
  // An unreadable skill is still paired by its folder's name. Its own review reports the error.
  const skill = await readSkillFiles(tree, path).catch(fallbackUnlessGitError(null));
  const text = skill?.entry?.text ?? '';
  const others = [...(skill?.files.values() ?? [])].filter((file) => file !== skill?.entry && file.size > 0);
  return {
    path,
    names: [nameOf(path), parseFrontmatter(text).name ?? nameOf(path)],
    content: new Set([...distinctiveLines(text), ...others.map(({ digest }) => digest)]),
  };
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
