// Has a model draft a suite or a query set for a skill that has none.
export { findExisting } from './draft.js';
export { querySetDraft } from './query-set.js';
export { suiteDraft } from './suite.js';
