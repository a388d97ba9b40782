import path from 'node:path';
import { z } from 'zod';
import { readJson, replaceFile } from './disk.js';

/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = z.looseObject({
  reviews: z.array(z.looseObject({ run_id: z.string(), feedback: z.string() })).default([]),
  status: z.string().default('in_progress'),
});
export type Feedback = z.infer<typeof feedbackSchema>;

/** Only what the reviewer changed is sent, so that two open pages do not undo each other. */
export const editsSchema = z.strictObject({
  reviews: z.array(z.strictObject({ run_id: z.string(), feedback: z.string(), timestamp: z.iso.datetime() })),
  status: z.enum(['in_progress', 'complete']).optional(),
});

export async function readFeedback(iteration: string): Promise<Feedback> {
  return (await readJson(path.join(iteration, 'feedback.json'), feedbackSchema)) ?? feedbackSchema.parse({});
}

export async function saveFeedback(iteration: string, edits: z.infer<typeof editsSchema>): Promise<void> {
  const saved = await readFeedback(iteration);
  const reviews = new Map(saved.reviews.map((review) => [review.run_id, review]));
  for (const edit of edits.reviews) {
    if (edit.feedback.trim() === '') reviews.delete(edit.run_id);
    else reviews.set(edit.run_id, { ...reviews.get(edit.run_id), ...edit });
  }
  const feedback = { ...saved, reviews: [...reviews.values()], status: edits.status ?? saved.status };
  await replaceFile(path.join(iteration, 'feedback.json'), `${JSON.stringify(feedback, null, 2)}\n`);
}
