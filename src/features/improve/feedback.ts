import path from 'node:path';
import { findSecrets } from '../../common/secrets/find.js';
import type { Comment } from './body/diagnose.js';
import { foldersIn } from '../../output/viewer/disk.js';
import { readFeedback } from '../../output/viewer/feedback.js';
import { findIterations, ITERATION_FOLDER, readIteration } from '../../output/viewer/iteration.js';

/**
 * The folder itself if it is an iteration with comments, and otherwise the newest such iteration of each workspace
 * below it. Every benchmark starts an iteration, even one that runs nothing, so the latest often has none.
 */
export async function findCommented(folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const latest of await findIterations(folder)) {
    if (latest === folder || !ITERATION_FOLDER.test(path.basename(latest))) {
      if (await hasComments(latest)) found.push(latest);
      continue;
    }
    const workspace = path.dirname(latest);
    for (const name of (await foldersIn(workspace, ITERATION_FOLDER)).reverse()) {
      if (!(await hasComments(path.join(workspace, name)))) continue;
      found.push(path.join(workspace, name));
      break;
    }
    // A benchmark of several models has a workspace for each, beside the iterations of a single model.
    for (const name of await foldersIn(workspace)) {
      if (!ITERATION_FOLDER.test(name)) found.push(...(await findCommented(path.join(workspace, name))));
    }
  }
  return found;
}

async function hasComments(iteration: string): Promise<boolean> {
  return (await readFeedback(iteration)).reviews.some(({ feedback }) => feedback.trim() !== '');
}

/** What a reviewer wrote in these iterations' `feedback.json`. A comment on a run that is not there has no prompt. */
export async function readComments(iterations: readonly string[]): Promise<Comment[]> {
  const comments: Comment[] = [];
  for (const folder of iterations) {
    const reviews = (await readFeedback(folder)).reviews.filter(({ feedback }) => feedback.trim() !== '');
    const { cases } = await readIteration(folder);
    for (const { run_id: id, feedback } of reviews) {
      const about = cases.find(({ rounds }) => rounds.some(({ runs }) => runs.some((run) => run.id === id)));
      // A secret that a reviewer pasted must not reach the model either.
      findSecrets(new Map([['feedback.json', feedback]]));
      comments.push({ prompt: about?.prompt ?? '', text: feedback.trim() });
    }
  }
  return comments;
}
