import type { Review } from '../run/review.js';
import type { Job } from './job.js';

/** The reply to `/skilldelta improve`, in Markdown. `skill` is the name or path that the commenter gave, if any. */
export function proposeImprovements(job: Job, review: Review, skill: string | null, folder: string): Promise<string> {
  void [job, review, skill, folder];
  throw new Error('Not built.');
}
