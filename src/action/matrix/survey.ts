import type { DueSkill } from '../../review/due-skill.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import type { Job } from '../job.js';
import { reviewEvent } from '../review.js';

/** Finds the skills that the event is about, and analyses none. `frame` is all of the review but its skills. */
export async function surveyEvent(job: Job): Promise<{ frame: Review<Config>; due: readonly DueSkill[] }> {
  let due: readonly DueSkill[] = [];
  const frame = await reviewEvent(job, (subjects) => {
    due = subjects;
    return Promise.resolve([]);
  });
  return { frame, due };
}
