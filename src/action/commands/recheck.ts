import { DAY_MS } from '../../common/figures.js';
import { code } from '../../common/text.js';
import { attemptPolicy } from '../../config/effective-policy.js';
import { asking } from '../../github/failure.js';
import { isRunOf, listRunsOf, pollFor, type WorkflowRun } from '../../github/workflow-runs.js';
import { link, message } from '../../output/markdown.js';
import { openCommit } from '../../tree/git-tree.js';
import { cloneObjects } from '../checkout.js';
import { isFromOutside } from '../event.js';
import { commentForCheck } from '../modes/comment.js';
import type { PullJob } from '../pull-review.js';

const RERUN_DAYS = 30;
/** A check with no model takes seconds, once it has a runner. */
const WAIT_MINUTES = 5;

/** Runs the pull request's own workflow again, since only that can change its required status. Gives the reply. */
export async function recheck(job: PullJob): Promise<string> {
  const { github, event, inputs, repositoryUrl } = job;
  const { head } = event.pull_request;
  const { policy } = await attemptPolicy(await openCommit(await cloneObjects(job), 'HEAD'), inputs.configPath);
  const { workflow } = policy.config.bot;
  const runs = await asking('actions: write', listRunsOf(github, head, { head_sha: head.sha }));
  const run = runs.find((one) => isRunOf(workflow, one));
  if (!run) {
    return message(
      `The workflow ${code(workflow)} has no run for ${code(head.sha.slice(0, 7))}. If the check has another name, put that in ${code('bot.workflow')}. Otherwise resolve any conflict, and push again.`,
    );
  }
  const check = link('The check', `${repositoryUrl}/actions/runs/${run.id}`);
  if (run.conclusion === 'action_required') return `${check} is waiting for a maintainer's approval.`;
  if (run.status !== 'completed') return `${check} has not finished yet.`;
  // GitHub's refusal is a 403, which would read as a missing permission.
  if (Date.now() - Date.parse(run.created_at) > RERUN_DAYS * DAY_MS) {
    return `${check} is over ${RERUN_DAYS} days old, so GitHub will not run it again. A push or a label starts a new one.`;
  }
  await asking('actions: write', github.api.actions.reRunWorkflow({ ...github.repository, run_id: run.id }));
  if (!isFromOutside(event)) return `${check} is running again.`;

  // The check may not comment, and a re-run that the job's token started may not start the `comment` workflow.
  const attempt = (run.run_attempt ?? 1) + 1;
  const ended = await waitForAttempt(job, run.id, attempt);
  const rerun = { id: run.id, run_attempt: attempt, conclusion: ended?.conclusion };
  const isWritten = await commentForCheck({ ...job, run: { ...job.run, startedAt: Date.now() } }, rerun);
  const gap = isWritten ? '' : ` ${link('This job', job.runUrl)} could not update the comment.`;
  return `${check} ${ended ? 'has run' : 'is running'} again.${gap}`;
}

/** Null if it takes too long, or GitHub does not say. */
function waitForAttempt({ github }: PullJob, id: number, attempt: number): Promise<WorkflowRun | null> {
  return pollFor(WAIT_MINUTES, async () => {
    const { data } = await github.api.actions.getWorkflowRun({ ...github.repository, run_id: id });
    return data.status === 'completed' && (data.run_attempt ?? attempt) >= attempt ? data : null;
  }).catch(() => null);
}
