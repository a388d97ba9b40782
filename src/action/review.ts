import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { reviewCommits } from '../run/review-commits.js';
import type { Chooser, Review } from '../run/review.js';
import { findApproval } from './approval.js';
import { openCheckout } from './checkout.js';
import type { Job } from './job.js';
import { findSides } from './sides.js';

/** The static review of the commits that the event is about. */
export async function reviewEvent(job: Job, choose?: Chooser): Promise<Review> {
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
    choose,
  });
  const { report } = review;
  if (approval.problem !== null && report.gate.reasons.length > 0) {
    report.notices.push({ kind: 'waiver', message: approval.problem });
  }
  return review;
}

/** Outside the checkout, where no later step can commit the files and no link of a pull request can redirect them. */
export function newOutputFolder(): Promise<string> {
  return mkdtemp(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'skilldelta-'));
}
