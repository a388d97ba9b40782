// The check on a pull request from a fork or Dependabot has a read-only token. A job on the default branch repeats the
// review, and writes the comment for it.
import { writeReviewFiles } from '../../output/review-files.js';
import { orderNotices } from '../../report/notices.js';
import type { Notice, Report } from '../../report/report.js';
import { evaluate } from '../evaluate.js';
import type { PullJob } from '../job.js';
import { newOutputFolder, recordResult } from '../outputs.js';
import { reviewPull } from '../review.js';
import { deliverToPull, hasSomethingToReport } from './pull-request.js';

/** The run of the pull request's own check. */
interface CheckAttempt {
  readonly id: number;
  readonly run_attempt: number;
  readonly conclusion?: string | null;
}

const NO_KEY = { reason: 'A pull request from outside gets no model key.' };
const FAILED_CONCLUSIONS = ['failure', 'timed_out', 'startup_failure'];
const CHECK_DECIDES =
  'The check decides, so read its job summary. Its workflow may have different inputs from this one.';

/** Returns false if GitHub rejected the comment. */
export async function commentForCheck(job: PullJob, check: CheckAttempt): Promise<boolean> {
  const folder = await newOutputFolder();
  // The check had no key either. If the config requires a benchmark, it must show as missing here too.
  const evaluated = await evaluate(job, await reviewPull(job), folder, { skip: NO_KEY, cache: false });
  const notices = [...disagreement(evaluated.report, check), ...orderNotices(evaluated.report.notices)];
  const review = { ...evaluated, report: { ...evaluated.report, notices } };
  await recordResult(job, review, await writeReviewFiles(folder, review));
  // Checks can finish in any order. Using the check's id makes the comment follow the newest check.
  const run = { ...job.run, id: check.id, isRerun: job.run.isRerun || check.run_attempt > 1 };
  // A workflow can give Dependabot write access and a key. Then the check's own comment says more, so it is kept.
  const keepReviewFrom = `${job.repositoryUrl}/actions/runs/${check.id}`;
  return (await deliverToPull({ ...job, run }, review, { keepReviewFrom })) !== null;
}

/**
 * A notice if the check's result differs from this review. It is never the only reason to comment, because the check's
 * workflow may have failed in another job.
 */
function disagreement(report: Report, { conclusion }: CheckAttempt): Notice[] {
  const { passed } = report.gate;
  const differs = passed ? FAILED_CONCLUSIONS.includes(conclusion ?? '') : conclusion === 'success';
  const message = `The check itself ${passed ? 'failed' : 'passed'}, unlike this review. ${CHECK_DECIDES}`;
  return differs && hasSomethingToReport(report) ? [{ kind: 'info', message }] : [];
}
