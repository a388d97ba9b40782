import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { reviewCommits } from '../run/review-commits.js';
import { writeReviewFiles } from '../run/write-files.js';
import { findApproval } from './approval.js';
import { openCheckout } from './checkout.js';
import { deliverReview } from './deliver.js';
import type { Job } from './job.js';
import { recordReview } from './record.js';
import { findSides } from './sides.js';

/** Reviews the skills that the event is about, and tells whether the gate passed. */
export async function runCheck(job: Job): Promise<boolean> {
  const { paths, configPath, reportOnly } = job.inputs;
  const repository = await openCheckout(job);
  const { head, base } = await findSides(repository, job);
  const approval = await findApproval(repository, job, head);
  const review = await reviewCommits({
    repository,
    head,
    base,
    paths,
    configPath,
    reportOnly,
    approvedCommit: approval.commit,
  });
  const { report } = review;
  if (approval.problem !== null && report.gate.reasons.length > 0) {
    report.notices.push({ kind: 'waiver', message: approval.problem });
  }

  // Outside the checkout, where no later step can commit the files and no link of a pull request can redirect them.
  const folder = await mkdtemp(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'skilldelta-'));
  const { reportPath, files } = await writeReviewFiles(folder, review);
  await recordReview(job, report, reportPath);
  await deliverReview(job, report, { folder, files });
  return report.gate.passed;
}
