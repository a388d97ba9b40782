// Tests whether a skill's description makes a model load it for the right requests, and for no others.
export { evaluation } from './evaluation.js';
export { catalogOf, isListing, type Listing, listingOf, listingsIn, rivalsOf } from './listing.js';
export {
  findQuerySet,
  foldQuery,
  loadQuerySet,
  noSetReason,
  type Query,
  type QuerySet,
  requireBothLabels,
  USUAL_SET,
} from './query-set.js';
export { openTriggerRunner, type TriggerRunner } from './runner.js';
export { siblingSets, testSibling } from './siblings.js';
export { compare, figuresOf, measure, type Side } from './trial.js';
export { closestOf, excerptOf, fewestOfALabel, writeQueries } from './write-queries.js';
