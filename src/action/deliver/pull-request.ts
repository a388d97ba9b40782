import { isBenchmarkOf } from '../../github/bot/benchmark-part.js';
import type { Parts } from '../../github/comment-parts.js';
import { type CommentOutcome, type CommentRequest, publishComment } from '../../github/comment.js';
import { explainFailure, lacksPermission } from '../../github/failure.js';
import type { Report } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { Config } from '../../config/schema.js';
import { readSwitch } from '../inputs.js';
import type { Job } from '../job.js';
import { deliverLineComments, readConversation } from './line-comments.js';
import { log } from '../log.js';
import type { PullJob } from '../pull-review.js';
import { renderReview } from '../record.js';

interface Delivery {
  readonly cardsUrl?: string;
  /** The token may well be refused, and the workflow on `workflow_run` does the work. */
  readonly isReadOnly?: boolean;
  /** A review that links to this run is left as it is. */
  readonly keepThatOf?: string;
}

const COMMENT_OUTCOMES: Record<CommentOutcome, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  'not-needed': 'There is nothing to comment on.',
  overtaken: 'A newer run has written the comment, so it is left as it is.',
  'head-moved': 'The pull request has a newer head, so the comment is left to the run for that one.',
  closed: 'The pull request is closed, so the comment is left as it is.',
};

const READ_ONLY =
  "GitHub gives a read-only token to a pull request from a fork, and by default to Dependabot, so only skilldelta's `comment` workflow can write it.";

export function hasNews({ skills, notices, gate, excluded }: Report): boolean {
  // A skill outside the paths may be another job's.
  if (excluded.some(({ touched, reason }) => touched && reason !== 'paths')) return true;
  return skills.length > 0 || notices.length > 0 || gate.reasons.length > 0;
}

/** Writes the review's part of the comment, and the comments on changed lines. Null if the former was refused. */
export async function deliverToPull(
  job: PullJob,
  review: Pick<Review<Config>, 'report' | 'repository' | 'config'>,
  { cardsUrl, isReadOnly = false, keepThatOf }: Delivery,
): Promise<CommentOutcome | null> {
  const { report } = review;
  const conversation = wantsLineComments(job) && !isReadOnly ? await readConversation(job) : null;
  const render = (mostCharacters: number, earlier: Parts): string => {
    if (keepThatOf !== undefined && earlier.review.includes(`](${keepThatOf})`)) return earlier.review;
    const hasOldBenchmark =
      earlier.benchmark !== '' && !isBenchmarkOf(earlier.benchmark, job.event.pull_request.head.sha);
    return renderReview(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl, hasOldBenchmark });
  };
  const known = { login: conversation?.login, isHeadConfirmed: conversation?.head === job.event.pull_request.head.sha };
  const request = { part: 'review', mayCreate: hasNews(report), render, ...known } as const;
  const outcome = job.inputs.comment ? await deliverPart(job, request, isReadOnly) : 'not-needed';
  if (conversation && outcome !== 'overtaken' && outcome !== 'head-moved' && outcome !== 'closed') {
    await deliverLineComments(job, review, conversation);
  }
  return outcome;
}

/** Writes one part of the comment. Null, after a warning, if GitHub did not take it. */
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
    const cause = isReadOnly && lacksPermission(error) ? READ_ONLY : explainFailure(error, 'pull-requests: write');
    log.warning(`The comment was not written. ${cause} The review is in the job summary: ${runUrl}`);
    return null;
  }
}

function wantsLineComments({ inputs }: Job): boolean {
  return readSwitch('review-comments') ?? inputs.comment;
}
