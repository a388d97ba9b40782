import { openCommit } from '../tree/git-tree.js';
import type { Repository } from '../tree/git.js';
import { type ReviewOptions, runReview } from './run-review.js';
import type { Review } from '../review/review.js';
import type { Config } from './schema.js';

interface CommitReviewOptions extends Omit<ReviewOptions, 'head' | 'config'> {
  readonly repository: Repository;
  readonly head: string;
  readonly configPath: string | null;
}

/** Reviews a commit from git objects alone, whatever is checked out. */
export async function reviewCommits({ head, configPath, ...options }: CommitReviewOptions): Promise<Review<Config>> {
  const tree = await openCommit(options.repository, head);
  return runReview({ ...options, head: { tree, commit: head }, config: configPath });
}
