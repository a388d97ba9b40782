import { conclude } from '../conclude.js';
import { evaluate } from '../evaluate.js';
import type { Job } from '../job.js';
import { newOutputFolder, reviewEvent } from '../review.js';

/** Reviews the skills that the event is about. */
export async function run(job: Job): Promise<boolean> {
  const folder = await newOutputFolder();
  return conclude(job, await evaluate(job, await reviewEvent(job), folder), folder);
}
