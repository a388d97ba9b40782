import type { Review } from '../run/review.js';
import type { Job } from './job.js';

/** Adds to a review all that needs a model. Workspaces are written below `folder`. */
export function evaluate(job: Job, review: Review, folder: string): Promise<Review> {
  void [job, folder];
  return Promise.resolve(review);
}
