import { fixedBody, reviewBody, suggestionFor, threadBody } from '../../github/bot/thread-text.js';
import { type Candidate, fixedThreads, markedThreads, repeatedThreads, unannounced } from '../../github/bot/threads.js';
import { messageOf } from '../../common/errors.js';
import { plural } from '../../common/text.js';
import { explainFailure } from '../../github/failure.js';
import {
  closeThreads,
  type Conversation,
  deleteThreads,
  type LineComment,
  postReview,
  readOwnThreads,
} from '../../github/review-threads.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { log } from '../log.js';
import { openPullDiff } from './pull-diff.js';
import type { PullJob } from '../pull-review.js';

type Reviewed = Pick<Review<Config>, 'report' | 'repository' | 'config'>;

// They go in one request, and GitHub gives a request ten seconds. The next run marks the rest.
const MOST_MARKED = 20;

/** Null, after a warning, if the threads cannot be read. Nothing may be posted then, since it might repeat. */
export async function readConversation({ github, event }: PullJob): Promise<Conversation | null> {
  try {
    return await readOwnThreads(github, event.pull_request.number);
  } catch (error) {
    log.warning(`The comments on changed lines could not be read. ${explainFailure(error, 'pull-requests: read')}`);
    return null;
  }
}

/** Posts one review for the findings that have no thread yet, and marks the threads that are fixed. It only warns. */
export async function deliverLineComments(job: PullJob, review: Reviewed, conversation: Conversation): Promise<void> {
  const { report } = review;
  const { number: pullNumber, head } = job.event.pull_request;
  // With no base, old findings cannot be told from new ones.
  if (conversation.head !== head.sha || report.base === null) return;
  const threads = markedThreads(conversation.threads, job.key);

  let placed: LineComment[] = [];
  try {
    placed = await place(job, review, unannounced(report, threads, head.sha));
  } catch (error) {
    log.warning(`No comments were put on changed lines, since the diff could not be read. ${messageOf(error)}`);
  }
  const comments = placed.slice(0, review.config.bot['max-review-comments']);
  const fixed = fixedThreads(report, threads).slice(0, MOST_MARKED);
  await attempt('commented on', comments.length, () => {
    const body = reviewBody(comments.length, placed.length > comments.length);
    return postReview(job.github, { pullNumber, commit: head.sha, body, comments });
  });
  if (comments.length > 0) {
    const repeated = repeatedThreads(markedThreads((await readConversation(job))?.threads ?? [], job.key), head.sha);
    await attempt('removed as a repeat', repeated.length, () => deleteThreads(job.github, repeated));
  }
  await attempt('marked as fixed', fixed.length, () =>
    closeThreads(
      job.github,
      fixed.map((thread) => ({ ...thread, body: fixedBody(thread, head.sha) })),
    ),
  );
}

async function attempt(done: string, count: number, send: () => Promise<void>): Promise<void> {
  if (count === 0) return;
  try {
    await send();
    log.info(`${plural(count, 'finding was', 'findings were')} ${done}.`);
  } catch (error) {
    log.warning(`${plural(count, 'finding')} could not be ${done}. ${explainFailure(error, 'pull-requests: write')}`);
  }
}

/** A comment for each candidate whose line GitHub's diff shows. */
async function place(job: PullJob, review: Reviewed, candidates: readonly Candidate[]): Promise<LineComment[]> {
  const { report, repository, config } = review;
  const [reviewed, base, head] = [report.head.commit, report.base?.commit, job.event.pull_request.head.sha];
  if (candidates.length === 0 || config.bot['max-review-comments'] === 0 || !repository || !reviewed || !base)
    return [];
  const locate = await openPullDiff(repository, { reviewed, head, base });
  const placed = new Map<string, LineComment>();
  for (const { path, finding, fingerprint } of candidates) {
    // One more than the cap shows that there are more. Hundreds of files need not be compared for that.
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
