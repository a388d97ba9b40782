// All that the loop needs, read before anything is spent.
import { UsageError } from '../../../common/errors.js';
import { code } from '../../../common/text.js';
import type { DescriptionScore } from '../../../report/description.js';
import { isRight, type QueryResult } from '../../../report/triggers.js';
import { parentOf } from '../../../tree/tree.js';
import {
  catalogOf,
  figuresOf,
  isListing,
  type Listing,
  listingOf,
  listingsIn,
  loadQuerySet,
  noSetReason,
  rivalsOf,
  type Side,
} from '../../triggers/index.js';
import type { DescriptionRequest } from './request.js';
import { withDescription } from './skill-text.js';
import { type Split, splitQueries } from './split.js';

export interface Study extends Split {
  readonly original: string;
  /** Most similar first. */
  readonly siblings: readonly Listing[];
  /** What the model is shown if the skill has this text as its `SKILL.md`. */
  sideWith(skillText: string): Side;
}

/** Throws a `UsageError` that says why the description cannot be worked on. */
export async function prepareStudy({ skill, config, seed }: DescriptionRequest): Promise<Study> {
  const { tree, path, entry } = skill;
  const listed = (skillText: string): Listing => {
    const listing = listingOf(path, skillText);
    if (!isListing(listing)) throw new UsageError(listing);
    return listing;
  };
  const listing = listed(entry.text);
  const set = await loadQuerySet(tree, path, config.triggers.sets);
  if (!set) throw new UsageError(noSetReason(path || '.'));
  if (withDescription(entry.text, 'Another description.') === null) {
    const advice = `Put each field on a line of its own, and mend what ${code('skilldelta check')} finds there.`;
    throw new UsageError(`Its description cannot be replaced without changing the rest of the frontmatter. ${advice}`);
  }
  const siblings = rivalsOf(listing, await listingsIn(tree, parentOf(path))).slice(0, config.triggers.siblings);
  return {
    ...splitQueries(set, seed, [entry.text, ...siblings.map(({ description }) => description)]),
    original: skill.frontmatter.description ?? '',
    siblings,
    sideWith: (skillText) => ({ catalog: catalogOf([listed(skillText), ...siblings]), watched: listing.name }),
  };
}

export function scoreOf(results: readonly QueryResult[]): DescriptionScore {
  const { precision, recall } = figuresOf(results);
  const total = results.filter(({ fired }) => fired !== null).length;
  return { right: results.filter(isRight).length, total, precision, recall };
}
