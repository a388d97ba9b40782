// Reads everything that the description search needs, before any model is asked.
import { UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { ModelRuntime } from '../../../model/runtime.js';
import type { Finding } from '../../../report/finding.js';
import type { Skill } from '../../../skill/skill.js';
import { parentOf } from '../../../tree/tree.js';
import {
  catalogOf,
  type CatalogSide,
  isListing,
  type Listing,
  listingOf,
  listingsIn,
  loadQuerySet,
  noQuerySetReason,
  siblingsOf,
} from '../../triggers/index.js';
import type { TriggersSettings } from '../../triggers/settings.js';
import { withDescription } from '../revision.js';
import { type QuerySplit, splitQueries } from './split.js';

export interface DescriptionRequest {
  readonly skill: Skill;
  readonly config: { readonly triggers: TriggersSettings };
  readonly runtime: ModelRuntime;
  /** The model that decides which skill to load. */
  readonly model: string;
  /** The model that writes the descriptions and the fresh queries. `model` by default. */
  readonly rewriter?: string;
  readonly seed: number;
  /** The maximum number of rewrites. 5 by default. */
  readonly rewrites?: number;
  /** The P0 and P1 findings that the skill would gain with this text as its `SKILL.md`. */
  addedFindings(skillText: string): Promise<readonly Finding[]>;
}

export interface DescriptionSearchPlan extends DescriptionRequest, QuerySplit {
  /** The description that the skill has now. */
  readonly original: string;
  /** Most similar first. */
  readonly siblings: readonly Listing[];
  /** What the model is shown if the skill has this text as its `SKILL.md`. */
  sideWith(skillText: string): CatalogSide;
}

/** Throws a `UsageError` that says why the description cannot be improved. */
export async function planDescriptionSearch(request: DescriptionRequest): Promise<DescriptionSearchPlan> {
  const { skill, config, seed } = request;
  const { tree, path, entry } = skill;
  const listed = (skillText: string): Listing => {
    const listing = listingOf(path, skillText);
    if (!isListing(listing)) throw new UsageError(listing.reason);
    return listing;
  };
  const listing = listed(entry.text);
  const set = await loadQuerySet(tree, path, config.triggers.sets);
  if (!set) throw new UsageError(noQuerySetReason(path || '.'));
  if (withDescription(entry.text, 'Another description.') === null) {
    const advice = `Put each field on a line of its own, and fix what ${code('skilldelta check')} finds there.`;
    throw new UsageError(`Its description cannot be replaced without changing the rest of the frontmatter. ${advice}`);
  }
  const siblings = siblingsOf(listing, await listingsIn(tree, parentOf(path))).slice(0, config.triggers.siblings);
  return {
    ...request,
    ...splitQueries(set, seed, [entry.text, ...siblings.map(({ description }) => description)]),
    original: skill.frontmatter.description ?? '',
    siblings,
    sideWith: (skillText) => ({ catalog: catalogOf([listed(skillText), ...siblings]), watched: listing.name }),
  };
}
