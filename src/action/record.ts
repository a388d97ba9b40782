import * as core from '@actions/core';
import { messageOf } from '../common/errors.js';
import { WriteError } from '../common/output.js';
import { maskSecrets } from '../common/secrets/mask.js';
import { plural } from '../common/text.js';
import type { Config } from '../config/schema.js';
import { isPublishable } from '../features/publish/index.js';
import { annotationsOf } from '../github/annotations.js';
import { fileUrl } from '../github/links.js';
import { headline, renderComment } from '../output/comment.js';
import { plainText } from '../output/messages.js';
import type { Report } from '../report/report.js';
import type { Review } from '../review/review.js';
import type { Job } from './job.js';
import { log } from './log.js';

// The limit is 1 MiB, and one character of a JavaScript string takes at most three bytes.
const SUMMARY_CHARACTERS = 349_000;

type RenderOptions = Parameters<typeof renderComment>[1];

type Recorded = Pick<Review<Config>, 'report' | 'config'>;

let lostWrite: WriteError | null = null;

/** A failure waits for `requireRecorded`, so that the review still reaches the pull request. */
export function setOutput(name: string, value: unknown): void {
  try {
    core.setOutput(name, value);
  } catch (error) {
    lostWrite ??= new WriteError('GITHUB_OUTPUT', error);
  }
}

/** A failure waits for `requireRecorded`, but a runner that has no summaries is no failure. */
export async function writeSummary(markdown: string): Promise<void> {
  try {
    // What a failed write held would otherwise be written with the next.
    await core.summary.emptyBuffer().addRaw(maskSecrets(markdown), true).write();
  } catch (error) {
    if (process.env.GITHUB_STEP_SUMMARY) lostWrite ??= new WriteError('GITHUB_STEP_SUMMARY', error);
    else log.warning(`The job summary was not written. ${messageOf(error)}`);
  }
}

/** Throws if an output or the job summary was lost. */
export function requireRecorded(): void {
  const error = lostWrite;
  lostWrite = null;
  if (error) throw error;
}

/** The outputs and the job summary. */
export async function recordResult(job: Job, { report, config }: Recorded, reportPath: string): Promise<void> {
  setOutput('passed', report.gate.passed);
  setOutput('blockers', blockerCount(report));
  setOutput('report', reportPath);
  setOutput('publishable', isPublishable(report, config.publish));
  await writeSummary(renderReview(job, report, { mostCharacters: SUMMARY_CHARACTERS }));
}

/** Empty where a part has no result, since a workflow would take 0 for a clean check. */
export function blockerCount({ gate }: Report): number | '' {
  return gate.complete ? gate.blockers : '';
}

/** Writes all that needs no network, and so cannot be lost to a refusal: outputs, the summary, and the log. */
export async function recordReview(job: Job, review: Recorded, reportPath: string): Promise<void> {
  await recordResult(job, review, reportPath);
  const { report } = review;
  const { forLog, overflow } = annotationsOf(report);
  for (const annotation of forLog) log.annotation(annotation);
  if (overflow.length > 0) log.info(`The job summary and the report have ${plural(overflow.length, 'more finding')}.`);
  for (const { message } of report.notices) log.info(plainText(message));
  log[report.gate.passed ? 'info' : 'error'](headline(report));
}

/** For a run that reached no verdict. It sets no `blockers`, since there is no count. */
export async function recordFailure(message: string): Promise<void> {
  const lines = message.split('\n');
  for (const line of lines) log.error(line);
  setOutput('passed', false);
  setOutput('publishable', false);
  // Indented, the message is a block of code that nothing in it can end.
  const quoted = message.replace(/^/gm, '    ');
  await writeSummary(`### ❌ skilldelta could not finish\n\n${quoted}\n`);
}

/** The review in Markdown, with its findings linked to their lines. */
export function renderReview({ event, repositoryUrl }: Job, report: Report, options: RenderOptions): string {
  const { commit } = report.head;
  return renderComment(report, {
    // The lines are those of the commit that was read, which for a pull request is the trial merge.
    fileUrl: commit === null ? undefined : (path, line) => fileUrl(repositoryUrl, commit, path, line),
    headCommit: event.kind === 'pull-request' ? event.pull_request.head.sha : undefined,
    ...options,
  });
}
