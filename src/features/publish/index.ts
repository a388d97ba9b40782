import { UsageError } from '../../common/errors.js';
import { code } from '../../common/text.js';
import type { Review } from '../../review/review.js';
import { benchmarkRequirement, decidePublication } from './decide.js';
import { collectEvidence, type PublicationRequest, type PublishConfig } from './evidence.js';

export { isPublishable, publishGateOf, requiresBenchmark } from './decide.js';

/** Applies the publish gate to a review of every skill, made with no base. */
export async function reviewPublication<Config extends PublishConfig>(
  review: Review<Config>,
  request: PublicationRequest<Config>,
): Promise<Review<Config>> {
  const { skills, gate } = review.report;
  const settings = review.config.publish;
  if (skills.length === 0 && gate.reasons.length === 0) {
    throw new UsageError(`There is no skill to publish. Check the paths, and ${code('exclude')} in the config.`);
  }
  const due = skills.filter(benchmarkRequirement(settings));
  if (due.length === 0) return { ...review, report: decidePublication(review.report, settings) };
  const { report, evidence } = await collectEvidence(review, due, request);
  return { ...review, report: decidePublication(report, settings, evidence) };
}
