import { DAY_MS } from '../../common/figures.js';
import { code } from '../../common/text.js';
import { loadPolicyOrDefaults } from '../../config/effective-policy.js';
import { requireSuccess } from '../../github/client.js';
import { isRunOf, listRunsOf, pollFor, type WorkflowRun } from '../../github/workflow-runs.js';
import { link, message } from '../../output/writers/markdown.js';
import { openCommit } from '../../tree/git-tree.js';
import { cloneObjects } from '../checkout.js';
import { commentForCheck } from '../deliver/fork-comment.js';
import { isFromOutside } from '../event.js';
import type { PullJob } from '../job.js';

const MAX_RERUN_DAYS = 30;
/** A check without a model takes seconds once it has a runner. */
const WAIT_MINUTES = 5;

/** Re-runs the pull request's workflow, because only that can change its required status. Returns the reply. */
export async function recheck(job: PullJob): Promise<string> {
  const { github, event, inputs, repositoryUrl } = job;
  const { head } = event.pull_request;
  const { policy } = await loadPolicyOrDefaults(await openCommit(await cloneObjects(job), 'HEAD'), inputs.configPath);
  const { workflow } = policy.config.bot;
  const runs = await requireSuccess('actions: write', listRunsOf(github, head, { head_sha: head.sha }));
  const run = runs.find((one) => isRunOf(workflow, one));
  if (!run) {
    return message(
      `The workflow ${code(workflow)} has no run for ${code(head.sha.slice(0, 7))}. If the check has another name, put that in ${code('bot.workflow')}. Otherwise resolve any conflict, and push again.`,
    );
  }
  const check = link('The check', `${repositoryUrl}/actions/runs/${run.id}`);
  if (run.conclusion === 'action_required') return `${check} is waiting for a maintainer's approval.`;
  if (run.status !== 'completed') return `${check} has not finished yet.`;
  // GitHub would answer 403, which looks like a missing permission.
  if (Date.now() - Date.parse(run.created_at) > MAX_RERUN_DAYS * DAY_MS) {
    return `${check} is over ${MAX_RERUN_DAYS} days old, so GitHub will not run it again. A push or a label starts a new one.`;
  }
  await requireSuccess('actions: write', github.api.actions.reRunWorkflow({ ...github.repository, run_id: run.id }));
  if (!isFromOutside(event)) return `${check} is running again.`;

  // This check cannot comment, and a re-run started with the job's token may not trigger the `comment` workflow.
  const attempt = (run.run_attempt ?? 1) + 1;
  const ended = await waitForAttempt(job, run.id, attempt);
  const rerun = { id: run.id, run_attempt: attempt, conclusion: ended?.conclusion };
  const isWritten = await commentForCheck({ ...job, run: { ...job.run, startedAt: Date.now() } }, rerun);
  const gap = isWritten ? '' : ` ${link('This job', job.runUrl)} could not update the comment.`;
  return `${check} ${ended ? 'has run' : 'is running'} again.${gap}`;
}

/** Null after a timeout or an API error. */
function waitForAttempt({ github }: PullJob, id: number, attempt: number): Promise<WorkflowRun | null> {
  return pollFor(WAIT_MINUTES, async () => {
    const { data } = await github.api.actions.getWorkflowRun({ ...github.repository, run_id: id });
    return data.status === 'completed' && (data.run_attempt ?? attempt) >= attempt ? data : null;
  }).catch(() => null);
}
