// Shared by the modes that work on all the skills of a commit: `history`, `leaderboard` and `profile`.
import { context } from '@actions/github';
import { code } from '../../common/text.js';
import { reviewCommits } from '../../config/run-review.js';
import type { Config } from '../../config/schema.js';
import { writeLeaderboard } from '../../features/leaderboard/index.js';
import type { History } from '../../history/store.js';
import type { Leaderboard } from '../../report/leaderboard.js';
import { requirePolicy } from '../../report/notices.js';
import type { Review } from '../../review/review.js';
import type { Repository } from '../../tree/git.js';
import { openCheckout } from '../checkout.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { newOutputFolder, setOutput } from '../outputs.js';
import { findSides } from '../sides.js';

/** The static review of every skill at one commit. */
export interface CollectionReview extends Review<Config> {
  readonly repository: Repository;
  readonly commit: string;
}

export const NOT_RECORDED = 'Only a push, a schedule or a manual run on the default branch may add to the history.';

export async function reviewCollection(job: Job): Promise<CollectionReview> {
  const { paths, configPath } = job.inputs;
  const repository = await openCheckout(job);
  const { head } = await findSides(repository, { ...job, inputs: { ...job.inputs, mode: 'all' } });
  const options = { repository, head, base: null, paths, config: configPath, reportOnly: null, approved: null };
  const review = await reviewCommits(options);
  requirePolicy(review.report.notices);
  return { ...review, repository, commit: head };
}

/** The publish gate trusts the history, so only merged commits may be recorded. */
export function mayRecord({ event }: Job): boolean {
  // A schedule always runs on the default branch, but its payload may not name the branch.
  if (context.eventName === 'schedule') return true;
  if (!['push', 'workflow_dispatch', 'repository_dispatch'].includes(context.eventName)) return false;
  const defaultBranch: unknown = context.payload.repository?.default_branch;
  const ref = event.kind === 'push' ? event.ref : (process.env.GITHUB_REF ?? (context.payload.ref as unknown));
  return typeof defaultBranch === 'string' && ref === `refs/heads/${defaultBranch}`;
}

/** Writes the site from the review and the current history, and sets the output `site`. */
export async function buildSite(
  { github, repositoryUrl }: Job,
  review: Review<Config>,
  history: History,
): Promise<Leaderboard> {
  const folder = await newOutputFolder();
  const title = `${github.repository.owner}/${github.repository.repo}`;
  const leaderboard = await writeLeaderboard(folder, review, { history, title, repositoryUrl });
  setOutput('site', folder);
  log.info(`Wrote the site to ${code(folder, Infinity)}.`);
  return leaderboard;
}
