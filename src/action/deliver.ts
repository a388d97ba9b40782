import { explainUploadFailure, uploadArtifact } from '../github/artifact.js';
import { publishCheckRun } from '../github/check-run.js';
import { type CommentOutcome, publishComment } from '../github/comment.js';
import { explainFailure, lacksPermission } from '../github/failure.js';
import type { Report } from '../report/report.js';
import { isFromOutside, type PullRequestEvent } from './event.js';
import type { Job } from './job.js';
import { log } from './log.js';
import { renderReview } from './record.js';

interface Files {
  readonly folder: string;
  readonly files: readonly string[];
}

type Render = (mostCharacters: number) => string;

// An upload is three requests, one of which carries every card.
const UPLOAD_TIMEOUT_FACTOR = 6;

const COMMENT_OUTCOMES: Record<CommentOutcome, string> = {
  created: 'Posted the comment.',
  updated: 'Updated the comment.',
  unchanged: 'The comment is up to date.',
  'not-needed': 'There is nothing to comment on.',
  'head-moved': 'The pull request has a newer head, so the comment is left to the run for that one.',
  closed: 'The pull request is closed, so the comment is left as it is.',
};

/** Sends the review to GitHub. A part that fails only warns, and the other parts are still tried. */
export async function deliverReview(job: Job, report: Report, files: Files): Promise<void> {
  const { inputs, event } = job;
  const hasNews = report.skills.length > 0 || report.notices.length > 0 || report.gate.reasons.length > 0;
  // The artifact goes first, so that the others can link to it.
  const cardsUrl = inputs.artifact && hasNews ? await deliverArtifact(job, files) : undefined;
  const render: Render = (mostCharacters) =>
    renderReview(job, report, { mostCharacters, cardsUrl, summaryUrl: job.runUrl });
  if (inputs.comment && event.kind === 'pull-request') await deliverComment(job, event, hasNews, render);
  if (inputs.checkRun !== false) await deliverCheckRun(job, report, render);
}

export async function deliverArtifact({ inputs, key, runUrl }: Job, files: Files): Promise<string | undefined> {
  const name = inputs.artifactName ?? key;
  try {
    const id = await uploadArtifact({
      name,
      ...files,
      timeoutSeconds: inputs.apiTimeoutSeconds * UPLOAD_TIMEOUT_FACTOR,
    });
    return id === undefined ? runUrl : `${runUrl}/artifacts/${id}`;
  } catch (error) {
    log.warning(`The skill cards were not uploaded. ${explainUploadFailure(error, name)}`);
    return undefined;
  }
}

async function deliverComment(job: Job, event: PullRequestEvent, mayCreate: boolean, render: Render): Promise<void> {
  const { number: pullNumber, head } = event.pull_request;
  try {
    const outcome = await publishComment(job.github, {
      pullNumber,
      headCommit: head.sha,
      key: job.key,
      mayCreate,
      render,
    });
    log.info(COMMENT_OUTCOMES[outcome]);
  } catch (error) {
    const cause =
      lacksPermission(error) && isFromOutside(event)
        ? 'GitHub gives a read-only token to a pull request from a fork or from Dependabot.'
        : explainFailure(error, 'pull-requests: write');
    log.warning(`The comment was not written. ${cause} The review is in the job summary: ${job.runUrl}`);
  }
}

async function deliverCheckRun(
  { github, event, inputs, key, commit }: Job,
  report: Report,
  render: Render,
): Promise<void> {
  try {
    await publishCheckRun(github, {
      // Not the bare key: that is the job's name, and a required status must have one meaning.
      name: `${key} report`,
      commit: event.kind === 'pull-request' ? event.pull_request.head.sha : (report.head.commit ?? commit),
      report,
      render,
    });
  } catch (error) {
    if (lacksPermission(error) && inputs.checkRun === null) log.info('This token may not create a check run.');
    else log.warning(`The check run was not created. ${explainFailure(error, 'checks: write')}`);
  }
}
