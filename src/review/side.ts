import { memoize } from '../common/collections.js';
import { discoverSkills, type Discovery, type Selection } from '../skill/discover.js';
import { holdsSkill } from '../skill/layout.js';
import { findManifests, type Manifest } from '../skill/manifests.js';
import { indexDescriptions, type SimilarSkillFinder } from '../rules/similar-skills.js';
import type { Tree } from '../tree/tree.js';

/** Facts about a whole tree, which the reviews of all its skills share. */
export interface Side<Files extends Tree = Tree> {
  readonly tree: Files;
  readonly discovery: Discovery;
  readonly manifests: readonly Manifest[];
  /** Reads the description of every skill in a folder, on the first call for that folder. */
  readonly similarSkillFinderFor: (folder: string) => Promise<SimilarSkillFinder>;
}

export async function readSide<Files extends Tree>(
  tree: Files,
  ...selections: readonly Selection[]
): Promise<Side<Files>> {
  const discovery = await discoverSkills(tree, ...selections);
  const skillsIn = (folder: string): string[] =>
    [...tree.list(folder).values()].flatMap(({ kind, path }) =>
      kind === 'folder' && holdsSkill(tree, path) ? [path] : [],
    );
  return {
    tree,
    discovery,
    manifests: await findManifests(tree, discovery.skills),
    similarSkillFinderFor: memoize((folder: string) => indexDescriptions(tree, skillsIn(folder))),
  };
}
