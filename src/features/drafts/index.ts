// Has a model draft cases and queries: to benchmark a change with, or as files for a skill that has none.
export { evaluation } from './evaluation.js';
export { adoptSuite } from './adopt/adopt.js';
export { dryRunWithDrafts } from './dry-run.js';
export { findExisting } from './starter/draft.js';
export { querySetDraft } from './starter/query-set.js';
export { suiteDraft } from './starter/suite.js';
