import { openCommit } from '../tree/git-tree.js';
import type { Repository } from '../tree/git.js';
import type { Base } from '../tree/merge-base.js';
import { type Chooser, type Review, runReview } from './review.js';

export type { Review };

export interface CommitReviewOptions {
  readonly repository: Repository;
  readonly head: string;
  readonly base: Base | null;
  readonly paths: readonly string[] | null;
  readonly configPath: string | null;
  readonly reportOnly: boolean | null;
  /** The commit that a maintainer's waiver label covers. */
  readonly approvedCommit: string | null;
  readonly choose?: Chooser;
}

/** Reviews a commit from git objects alone, whatever is checked out. */
export async function reviewCommits({
  head,
  configPath,
  approvedCommit,
  ...options
}: CommitReviewOptions): Promise<Review> {
  return runReview({
    ...options,
    head: { tree: await openCommit(options.repository, head), commit: head },
    config: configPath,
    approved: approvedCommit === null ? null : { commit: approvedCommit },
  });
}
