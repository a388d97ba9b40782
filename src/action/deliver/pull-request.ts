import { isBenchmarkOf } from '../../github/bot/benchmark-part.js';
import { explainFailure, isPermissionError } from '../../github/client.js';
import { type CommentOutcome, type CommentParts, type CommentRequest, publishComment } from '../../github/comment.js';
import type { Report } from '../../report/report.js';
import { readSwitch } from '../inputs.js';
import type { PullJob } from '../job.js';
import { log } from '../log.js';
import { type FinishedReview, renderReview } from '../outputs.js';
import { deliverLineComments, tryReadThreads } from './line-comments.js';

interface PullDelivery {
  readonly cardsUrl?: string;
  /** The token is probably read-only. In that case the `comment` workflow writes the comment. */
  readonly isReadOnly?: boolean;
  /** If the existing review links to this run URL, it is kept. */
  readonly keepReviewFrom?: string;
}

const COMMENT_OUTCOMES: Record<CommentOutcome, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  'not-needed': 'There is nothing to comment on.',
  superseded: 'A newer run has written the comment, so it is left as it is.',
  'head-moved': 'The pull request has a newer head, so the comment is left to the run for that one.',
  closed: 'The pull request is closed, so the comment is left as it is.',
};

const READ_ONLY =
  "GitHub gives a read-only token to a pull request from a fork, and by default to Dependabot, so only skilldelta's `comment` workflow can write it.";

export function hasSomethingToReport({ skills, notices, gate, excluded }: Report): boolean {
  // A skill outside `paths` may be checked by another job.
  if (excluded.some(({ touched, reason }) => touched && reason !== 'paths')) return true;
  return skills.length > 0 || notices.length > 0 || gate.reasons.length > 0;
}

/** Writes the review comment and the comments on changed lines. Returns null if GitHub rejected the review comment. */
export async function deliverToPull(
  job: PullJob,
  review: FinishedReview,
  { cardsUrl, isReadOnly = false, keepReviewFrom }: PullDelivery,
): Promise<CommentOutcome | null> {
  const { report } = review;
  const wantsLineComments = readSwitch('review-comments') ?? job.inputs.comment;
  const existing = wantsLineComments && !isReadOnly ? await tryReadThreads(job) : null;
  const render = (maxCharacters: number, earlier: CommentParts): string => {
    if (keepReviewFrom !== undefined && earlier.review.includes(`](${keepReviewFrom})`)) return earlier.review;
    const hasOldBenchmark =
      earlier.benchmark !== '' && !isBenchmarkOf(earlier.benchmark, job.event.pull_request.head.sha);
    return renderReview(job, report, { maxCharacters, cardsUrl, summaryUrl: job.runUrl, hasOldBenchmark });
  };
  const known = { login: existing?.login, isHeadConfirmed: existing?.head === job.event.pull_request.head.sha };
  const request = { part: 'review', mayCreate: hasSomethingToReport(report), render, ...known } as const;
  const outcome = job.inputs.comment ? await deliverPart(job, request, isReadOnly) : 'not-needed';
  if (existing && outcome !== 'superseded' && outcome !== 'head-moved' && outcome !== 'closed') {
    await deliverLineComments(job, review, existing);
  }
  return outcome;
}

/** Writes one part of the comment. Warns and returns null if GitHub rejects it. */
export async function deliverPart(
  { github, event, key, run, runUrl }: PullJob,
  request: Omit<CommentRequest, 'pullNumber' | 'headCommit' | 'run' | 'key'>,
  isReadOnly = false,
): Promise<CommentOutcome | null> {
  const { number: pullNumber, head } = event.pull_request;
  try {
    const outcome = await publishComment(github, { ...request, pullNumber, headCommit: head.sha, run, key });
    log.info(COMMENT_OUTCOMES[outcome]);
    return outcome;
  } catch (error) {
    const cause = isReadOnly && isPermissionError(error) ? READ_ONLY : explainFailure(error, 'pull-requests: write');
    log.warning(`The comment was not written. ${cause} The review is in the job summary: ${runUrl}`);
    return null;
  }
}
