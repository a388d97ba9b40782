import { messageOf } from '../../common/errors.js';
import { plural } from '../../common/text.js';
import {
  findingsWithoutThread,
  fixedBody,
  fixedThreads,
  markedThreads,
  repeatedThreads,
  reviewBody,
  suggestionFor,
  threadBody,
  type ThreadCandidate,
} from '../../github/bot/threads.js';
import { explainFailure } from '../../github/client.js';
import {
  closeThreads,
  deleteThreads,
  type LineComment,
  type OwnThreads,
  postReview,
  readOwnThreads,
} from '../../github/review-threads.js';
import type { PullJob } from '../job.js';
import { log } from '../log.js';
import type { FinishedReview } from '../outputs.js';
import { openPullDiff } from './pull-diff.js';

// They are closed in one request, which GitHub ends after ten seconds. The next run closes the rest.
const MAX_THREADS_TO_CLOSE = 20;

/** Warns and returns null if the threads cannot be read. Then nothing may be posted, as it could be a duplicate. */
export async function tryReadThreads({ github, event }: PullJob): Promise<OwnThreads | null> {
  try {
    return await readOwnThreads(github, event.pull_request.number);
  } catch (error) {
    log.warning(`The comments on changed lines could not be read. ${explainFailure(error, 'pull-requests: read')}`);
    return null;
  }
}

/** Posts one review with the findings that have no thread yet, and closes the fixed threads. Errors only warn. */
export async function deliverLineComments(job: PullJob, review: FinishedReview, existing: OwnThreads): Promise<void> {
  const { report } = review;
  const { number: pullNumber, head } = job.event.pull_request;
  // Without a base, it is unknown which findings are new.
  if (existing.head !== head.sha || report.base === null) return;
  const threads = markedThreads(existing.threads, job.key);

  let placed: LineComment[] = [];
  try {
    placed = await placeComments(job, review, findingsWithoutThread(report, threads, head.sha));
  } catch (error) {
    log.warning(`No comments were put on changed lines, since the diff could not be read. ${messageOf(error)}`);
  }
  const comments = placed.slice(0, review.config.bot['max-review-comments']);
  const fixed = fixedThreads(report, threads).slice(0, MAX_THREADS_TO_CLOSE);
  await sendOrWarn('commented on', comments.length, () => {
    const body = reviewBody(comments.length, placed.length > comments.length);
    return postReview(job.github, { pullNumber, commit: head.sha, body, comments });
  });
  if (comments.length > 0) {
    const repeated = repeatedThreads(markedThreads((await tryReadThreads(job))?.threads ?? [], job.key), head.sha);
    await sendOrWarn('removed as a duplicate', repeated.length, () => deleteThreads(job.github, repeated));
  }
  await sendOrWarn('marked as fixed', fixed.length, () =>
    closeThreads(
      job.github,
      fixed.map((thread) => ({ ...thread, body: fixedBody(thread, head.sha) })),
    ),
  );
}

async function sendOrWarn(done: string, count: number, send: () => Promise<void>): Promise<void> {
  if (count === 0) return;
  try {
    await send();
    log.info(`${plural(count, 'finding was', 'findings were')} ${done}.`);
  } catch (error) {
    log.warning(`${plural(count, 'finding')} could not be ${done}. ${explainFailure(error, 'pull-requests: write')}`);
  }
}

/** Builds a comment for each finding whose line is in GitHub's diff. */
async function placeComments(
  job: PullJob,
  review: FinishedReview,
  candidates: readonly ThreadCandidate[],
): Promise<LineComment[]> {
  const { report, repository, config } = review;
  const [reviewed, base, head] = [report.head.commit, report.base?.commit, job.event.pull_request.head.sha];
  if (candidates.length === 0 || config.bot['max-review-comments'] === 0 || !repository || !reviewed || !base)
    return [];
  const locate = await openPullDiff(repository, { reviewed, head, base });
  const placed = new Map<string, LineComment>();
  for (const { path, finding, fingerprint } of candidates) {
    // One comment over the limit is enough to know that there are more, so the other files need no diff.
    if (placed.size > config.bot['max-review-comments']) break;
    // A finding that repeats in a file gets one thread.
    if (placed.has(fingerprint)) continue;
    const found = await locate(path, finding.line);
    if (!found) continue;
    const suggestion = finding.fix ? suggestionFor(finding.fix, finding.line, found.text) : null;
    const body = threadBody(
      { key: job.key, state: 'open', fingerprint, commit: head },
      finding,
      report.gate,
      suggestion,
    );
    placed.set(fingerprint, { path, line: found.line, body });
  }
  return [...placed.values()];
}
