import type { Comment } from '../improve/body/diagnose.js';
import { maskSecrets } from '../skill/secrets/mask.js';
import { readFeedback } from '../site/viewer/feedback.js';
import { readIteration } from '../site/viewer/iteration.js';

/** What a reviewer wrote in these iterations' `feedback.json`. A comment on a run that is not there has no prompt. */
export async function readComments(iterations: readonly string[]): Promise<Comment[]> {
  const comments: Comment[] = [];
  for (const folder of iterations) {
    const reviews = (await readFeedback(folder)).reviews.filter(({ feedback }) => feedback.trim() !== '');
    if (reviews.length === 0) continue;
    const { cases } = await readIteration(folder);
    for (const { run_id: id, feedback } of reviews) {
      const about = cases.find(({ rounds }) => rounds.some(({ runs }) => runs.some((run) => run.id === id)));
      comments.push({ prompt: about?.prompt ?? '', text: maskSecrets('feedback.json', feedback.trim()).text });
    }
  }
  return comments;
}
