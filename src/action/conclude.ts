import { orderNotices } from '../report/notices.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import { writeReviewFiles } from '../output/review-files.js';
import { deliverReview } from './deliver/deliver.js';
import type { Job } from './job.js';
import { recordReview } from './record.js';

/** Writes a review into `folder`, sends it and all else that is there to GitHub, and tells whether the gate passed. */
export async function conclude(
  job: Job,
  review: Pick<Review<Config>, 'report' | 'repository' | 'config'>,
  folder: string,
): Promise<boolean> {
  const report = { ...review.report, notices: orderNotices(review.report.notices) };
  const { reportPath } = await writeReviewFiles(folder, { ...review, report }, { fetchHistory: true });
  await recordReview(job, { ...review, report }, reportPath);
  await deliverReview(job, { ...review, report }, folder);
  return report.gate.passed;
}
