import { finishReview } from '../deliver/deliver.js';
import { evaluate } from '../evaluate.js';
import type { Job } from '../job.js';
import { newOutputFolder } from '../outputs.js';
import { reviewEvent } from '../review.js';

/** Reviews the skills that the event is about. */
export async function runCheck(job: Job): Promise<boolean> {
  const folder = await newOutputFolder();
  return finishReview(job, await evaluate(job, await reviewEvent(job), folder), folder);
}
