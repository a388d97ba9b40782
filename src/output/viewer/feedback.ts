// `feedback.json`. Other tabs, servers, tools and editors write it too, so an edit replaces only the text that its author saw.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { encodingOf, isUtf8 } from '../../common/decode.js';
import { UsageError } from '../../common/errors.js';
import { writeOutput } from '../../common/output.js';
import { code } from '../../common/text.js';
import { readJson, sizeOf } from './disk.js';

/** skill-creator's format. Keys that another tool added are kept. */
const feedbackSchema = z.looseObject({
  reviews: z.array(z.looseObject({ run_id: z.string(), feedback: z.string() })).default([]),
  status: z.string().default('in_progress'),
});
export type Feedback = z.infer<typeof feedbackSchema>;

export const editsSchema = z.strictObject({
  reviews: z.array(
    z.strictObject({
      run_id: z.string(),
      feedback: z.string(),
      timestamp: z.iso.datetime(),
      /** The texts that this one may replace. */
      replaces: z.array(z.string()),
    }),
  ),
  status: z.enum(['in_progress', 'complete']).optional(),
});
type Edits = z.infer<typeof editsSchema>;

export const feedbackFile = (iteration: string): string => path.join(iteration, 'feedback.json');

export async function readFeedback(iteration: string): Promise<Feedback> {
  return (await readJson(feedbackFile(iteration), feedbackSchema)) ?? feedbackSchema.parse({});
}

/** Returns the file's new content. From that the page sees which edits were not applied, and merges them. */
export async function saveFeedback(iteration: string, edits: Edits): Promise<Feedback> {
  const file = feedbackFile(iteration);
  const saved = await readFeedback(iteration);
  const reviews = edits.reviews.reduce(withEdit, saved.reviews);
  const feedback = { ...saved, reviews, status: edits.status ?? saved.status };
  if (isDeepStrictEqual(feedback, saved)) return saved;
  if ((await sizeOf(file)) !== null && !isUtf8(encodingOf(await readFile(file)))) {
    throw new UsageError(`${code(file, Infinity)} is not UTF-8, so writing it would damage its notes.`);
  }
  await writeOutput(file, Buffer.from(`${JSON.stringify(feedback, null, 2)}\n`));
  return feedback;
}

/** A file that was edited by hand may list a run twice. The page shows those entries as one note. */
function withEdit(reviews: Feedback['reviews'], { replaces, ...edit }: Edits['reviews'][number]): Feedback['reviews'] {
  const entries = reviews.filter((review) => review.run_id === edit.run_id);
  if (!replaces.includes(entries.map((entry) => entry.feedback).join('\n\n'))) return reviews;
  const merged = [...entries, edit].reduce((all, entry) => ({ ...all, ...entry }), edit);
  const isEmpty = edit.feedback.trim() === '' && Object.keys(merged).every((key) => Object.hasOwn(edit, key));
  const place = entries[0] ? reviews.indexOf(entries[0]) : reviews.length;
  return reviews.filter((review) => !entries.includes(review)).toSpliced(place, 0, ...(isEmpty ? [] : [merged]));
}
