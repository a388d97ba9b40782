import { memoize } from '../common/collections.js';
import { type Collection, openCollection, skillsIn } from '../skill/collection.js';
import { discoverSkills, normalizeGlob, type Discovery, type Selection } from '../skill/discover.js';
import { findManifests, type Manifest } from '../skill/manifests.js';
import type { RuleContext } from '../rules/rule.js';
import { indexDescriptions } from '../rules/similar-skills.js';
import type { Tree } from '../tree/tree.js';

/** Facts about a whole tree, which the reviews of all its skills share. */
export interface Side<Files extends Tree = Tree> {
  readonly tree: Files;
  readonly discovery: Discovery;
  readonly manifests: readonly Manifest[];
  readonly collection: Collection;
  /** Reads the description of every skill in a folder, on the first call for that folder. */
  readonly descriptionsIn: (folder: string) => Promise<Pick<RuleContext, 'findSimilarSkill' | 'siblingDescriptions'>>;
}

export async function readSide<Files extends Tree>(
  tree: Files,
  ...selections: readonly Selection[]
): Promise<Side<Files>> {
  const discovery = await discoverSkills(tree, ...selections);
  const manifests = await findManifests(tree, discovery.skills);
  const isWhole = selections.some(({ paths }) => paths.some((path) => normalizeGlob(path) === ''));
  const collection = openCollection(tree, discovery, manifests, isWhole);
  return {
    tree,
    discovery,
    manifests,
    collection,
    descriptionsIn: memoize(async (folder: string) => {
      const headers = await collection.headersOf(skillsIn(tree, folder));
      const siblingDescriptions = headers.map(({ description }) => description);
      return { findSimilarSkill: indexDescriptions(headers), siblingDescriptions };
    }),
  };
}
