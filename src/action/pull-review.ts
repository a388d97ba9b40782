import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import { fetchRevisions } from '../tree/fetch.js';
import { cloneObjects } from './checkout.js';
import type { PullRequestEvent } from './event.js';
import type { Job } from './job.js';
import { reviewIn } from './review.js';

export type PullJob = Job & { readonly event: PullRequestEvent };

/** The job that the pull request's own check would be. The event must come from the API. */
export function pullJobOf(job: Job, event: PullRequestEvent): PullJob {
  return { ...job, event, commit: event.pull_request.head.sha, isEventFresh: true };
}

/** Reviews a pull request from git objects, in a workflow that runs on the default branch. */
export async function reviewPull(job: PullJob): Promise<Review<Config>> {
  const repository = await cloneObjects(job);
  const merge = await fetchRevisions(repository, {
    remote: 'origin',
    revisions: [`refs/pull/${job.event.pull_request.number}/merge`],
    extent: '--depth=1',
  });
  // The trial merge is used only if it is of this very head. One of a later push is passed over.
  return reviewIn(repository, 'commit' in merge ? { ...job, commit: merge.commit } : job);
}
