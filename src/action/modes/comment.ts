import { context } from '@actions/github';
import { z } from 'zod';
import { UsageError } from '../../common/errors.js';
import { requireSuccess } from '../../github/client.js';
import { commentForCheck } from '../deliver/fork-comment.js';
import { isFromOutside, parsePayload, type PullRequestEvent, toPullRequestEvent } from '../event.js';
import { type Job, pullJobOf } from '../job.js';
import { log } from '../log.js';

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
type TriggeringRun = z.output<typeof payloadSchema>['workflow_run'];

/** Writes the comment for a check with a read-only token. The check has the verdict, so only a failed write fails. */
export async function runComment(job: Job): Promise<boolean> {
  if (context.eventName !== 'workflow_run') throw new UsageError('`mode: comment` needs the event `workflow_run`.');
  const { workflow_run: check } = parsePayload(context.eventName, context.payload, payloadSchema);
  const events = (await findPullRequests(job, check)).filter(isFromOutside);
  if (events.length === 0) log.info('That run is not for the head of an open pull request from a fork or Dependabot.');
  let delivered = true;
  for (const event of events) delivered = (await commentForCheck(pullJobOf(job, event), check)) && delivered;
  return delivered;
}

/** The payload lists no pull requests for a fork. Anyone can push the same commit, so the repository must match too. */
async function findPullRequests({ github }: Job, check: TriggeringRun): Promise<PullRequestEvent[]> {
  const { event, head_sha, head_branch, head_repository: source } = check;
  if (event !== 'pull_request' || source === null || head_branch === null) return [];
  const query = { ...github.repository, state: 'open', head: `${source.owner.login}:${head_branch}` } as const;
  const { data: pulls } = await requireSuccess('pull-requests: read', github.api.pulls.list(query));
  return pulls
    .map(toPullRequestEvent)
    .filter(({ pull_request: { head } }) => head.sha === head_sha && head.repo?.id === source.id);
}
