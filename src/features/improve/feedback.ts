import path from 'node:path';
import { UsageError } from '../../common/errors.js';
import { findSecrets } from '../../common/secrets/find.js';
import { code } from '../../common/text.js';
import { foldersIn } from '../../output/viewer/disk.js';
import { isDrafted } from '../../output/viewer/drafted.js';
import { readFeedback } from '../../output/viewer/feedback.js';
import { findIterations, ITERATION_FOLDER, readIteration } from '../../output/viewer/iteration.js';

/** What a reviewer wrote in the viewer about one run. */
export interface ReviewerComment {
  /** The prompt of the run's case. Empty if the run no longer exists. */
  readonly prompt: string;
  readonly text: string;
}

/**
 * Finds iterations that have comments: the folder itself, or else the newest one in each workspace below it. The latest
 * iteration often has none, because every benchmark starts one, even if it runs nothing. Drafted cases are not
 * the suite's, so comments on them are left out.
 */
export async function findCommented(folder: string): Promise<string[]> {
  const found: string[] = [];
  const iterations = await findIterations(folder);
  if (iterations.length > 0 && (await Promise.all(iterations.map(isDrafted))).every(Boolean)) {
    const advice = `Add them to the suite with ${code('skilldelta init suite --from')}, and comment on its benchmark.`;
    throw new UsageError(`${code(folder, Infinity)} holds only drafted cases, which are not the suite's. ${advice}`);
  }
  for (const latest of iterations) {
    if (await isDrafted(latest)) continue;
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

/** Reads the `feedback.json` of each iteration. */
export async function readComments(iterations: readonly string[]): Promise<ReviewerComment[]> {
  const comments: ReviewerComment[] = [];
  for (const folder of iterations) {
    const reviews = (await readFeedback(folder)).reviews.filter(({ feedback }) => feedback.trim() !== '');
    const { cases } = await readIteration(folder);
    for (const { run_id: id, feedback } of reviews) {
      const testCase = cases.find(({ rounds }) => rounds.some(({ runs }) => runs.some((run) => run.id === id)));
      // Registers any secret that the reviewer pasted, so that it is masked before it reaches the model.
      findSecrets(new Map([['feedback.json', feedback]]));
      comments.push({ prompt: testCase?.prompt ?? '', text: feedback.trim() });
    }
  }
  return comments;
}
