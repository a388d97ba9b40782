import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { UsageError } from '../common/errors.js';
import { WriteError } from '../common/output.js';
import { code } from '../common/text.js';
import { reviewCommits } from '../config/review-commits.js';
import type { Chooser } from '../config/run-review.js';
import type { Review } from '../review/review.js';
import type { Config } from '../config/schema.js';
import type { Repository } from '../tree/git.js';
import { resolvePath, type Tree } from '../tree/tree.js';
import { findApproval } from './approval.js';
import { openCheckout } from './checkout.js';
import type { Job } from './job.js';
import { findSides } from './sides.js';

/** The static review of the commits that the event is about. */
export async function reviewEvent(job: Job, choose?: Chooser): Promise<Review<Config>> {
  return reviewIn(await openCheckout(job), job, choose);
}

export async function reviewIn(repository: Repository, job: Job, choose?: Chooser): Promise<Review<Config>> {
  const { paths, configPath, reportOnly } = job.inputs;
  const { head, base, target } = await findSides(repository, job);
  const approval = await findApproval(repository, job, head);
  const review = await reviewCommits({
    repository,
    head,
    base,
    target,
    paths,
    inWorkflow: true,
    configPath,
    reportOnly,
    approved: approval.commit === null ? null : { commit: approval.commit, latest: approval.latest },
    choose,
  });
  refuseAbsentPaths(paths ?? [], review);
  const { report } = review;
  if (approval.problem !== null && report.gate.reasons.length > 0) {
    report.notices.push({ kind: 'waiver', message: approval.problem });
  }
  return review;
}

/** A mistyped path would otherwise pass every pull request, since none would touch it. */
function refuseAbsentPaths(paths: readonly string[], { head, base }: Review<Config>): void {
  const isIn = (tree: Tree | null, given: string): boolean =>
    tree !== null && resolvePath(tree, given).kind !== 'missing';
  const absent = paths.find((given) => !isIn(head, given) && !isIn(base, given));
  if (absent === undefined) return;
  throw new UsageError(`The input ${code('paths')} names ${code(absent)}, which is not in the repository.`);
}

/** Outside the checkout, where no later step can commit the files and no link of a pull request can redirect them. */
export function newOutputFolder(): Promise<string> {
  const parent = process.env.RUNNER_TEMP ?? tmpdir();
  return mkdtemp(path.join(parent, 'skilldelta-')).catch((error: unknown) =>
    Promise.reject(new WriteError(parent, error)),
  );
}
