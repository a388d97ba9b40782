import type { Subject } from '../review/subject.js';
import type { Review } from '../run/review.js';
import type { Job } from './job.js';
import { reviewEvent } from './review.js';

/** Finds the skills that the event is about, and analyses none. `frame` is all of the review but its skills. */
export async function surveyEvent(job: Job): Promise<{ frame: Review; due: readonly Subject[] }> {
  let due: readonly Subject[] = [];
  const frame = await reviewEvent(job, (subjects) => {
    due = subjects;
    return Promise.resolve([]);
  });
  return { frame, due };
}
