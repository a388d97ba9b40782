import { context } from '@actions/github';
import { z } from 'zod';
import { UsageError } from '../../common/errors.js';
import { asking } from '../../github/failure.js';
import { writeReviewFiles } from '../../output/review-files.js';
import { orderNotices } from '../../report/notices.js';
import type { Notice, Report } from '../../report/report.js';
import { deliverToPull, hasNews } from '../deliver/pull-request.js';
import { evaluate } from '../evaluate.js';
import { eventOf, isFromOutside, parsePayload, type PullRequestEvent } from '../event.js';
import type { Job } from '../job.js';
import { log } from '../log.js';
import { type PullJob, pullJobOf, reviewPull } from '../pull-review.js';
import { recordResult } from '../record.js';
import { newOutputFolder } from '../review.js';

const payloadSchema = z.object({
  workflow_run: z.object({
    id: z.int(),
    run_attempt: z.int().default(1),
    event: z.string(),
    conclusion: z.string().nullish(),
    head_sha: z.string(),
    head_branch: z.string().nullable(),
    head_repository: z.object({ id: z.int(), owner: z.object({ login: z.string() }) }).nullable(),
  }),
});
type CheckRun = z.output<typeof payloadSchema>['workflow_run'];
type Ending = Pick<CheckRun, 'id' | 'run_attempt' | 'conclusion'>;

const WITHHELD = { reason: 'A pull request from outside gets no model key.' };
const FAILED = ['failure', 'timed_out', 'startup_failure'];
const CHECK_DECIDES = 'The check decides, so read its job summary. Its workflow may have other inputs than this one.';

/** Comments where the check could not. The verdict stays with the check, so this fails only if it cannot comment. */
export async function run(job: Job): Promise<boolean> {
  if (context.eventName !== 'workflow_run') throw new UsageError('`mode: comment` needs the event `workflow_run`.');
  const { workflow_run: check } = parsePayload(context.eventName, context.payload, payloadSchema);
  const events = (await findPullRequests(job, check)).filter(isFromOutside);
  if (events.length === 0) log.info('That run is not of the head of an open pull request from a fork or Dependabot.');
  let delivered = true;
  for (const event of events) delivered = (await commentForCheck(pullJobOf(job, event), check)) && delivered;
  return delivered;
}

/** The payload lists no pull request for a fork. Anyone can push the same commit, so the repository must match too. */
async function findPullRequests({ github }: Job, check: CheckRun): Promise<PullRequestEvent[]> {
  const { event, head_sha, head_branch, head_repository: source } = check;
  if (event !== 'pull_request' || source === null || head_branch === null) return [];
  const query = { ...github.repository, state: 'open', head: `${source.owner.login}:${head_branch}` } as const;
  const { data: pulls } = await asking('pull-requests: read', github.api.pulls.list(query));
  return pulls
    .map(eventOf)
    .filter(({ pull_request: { head } }) => head.sha === head_sha && head.repo?.id === source.id);
}

/** Writes the comment that a run of the check could not. False if GitHub refused it. */
export async function commentForCheck(job: PullJob, check: Ending): Promise<boolean> {
  const folder = await newOutputFolder();
  // The check had no key either, and a benchmark that config requires must show as missing here too.
  const evaluated = await evaluate(job, await reviewPull(job), folder, { withheld: WITHHELD, cache: false });
  const notices = [...disagreement(evaluated.report, check), ...orderNotices(evaluated.report.notices)];
  const review = { ...evaluated, report: { ...evaluated.report, notices } };
  await recordResult(job, review, (await writeReviewFiles(folder, review)).reportPath);
  // Checks can end in any order, and the comment must agree with the newest.
  const run = { ...job.run, id: check.id, isRerun: job.run.isRerun || check.run_attempt > 1 };
  // A workflow can give Dependabot a token that writes, and a key. Its check then has more to say than this job.
  const keepThatOf = `${job.repositoryUrl}/actions/runs/${check.id}`;
  return (await deliverToPull({ ...job, run }, review, { keepThatOf })) !== null;
}

/** A pull request that would get no comment gets none for this either: another job of that workflow may have failed. */
function disagreement(report: Report, { conclusion }: Ending): Notice[] {
  const { passed } = report.gate;
  const differs = passed ? FAILED.includes(conclusion ?? '') : conclusion === 'success';
  const message = `The check itself ${passed ? 'failed' : 'passed'}, unlike this review. ${CHECK_DECIDES}`;
  return differs && hasNews(report) ? [{ kind: 'info', message }] : [];
}
