// Finds the commit whose waivers a maintainer approved with the waiver label.
import { code } from '../common/text.js';
import { explainFailure, isPermissionError } from '../github/client.js';
import { findLabelledCommit, isWaiverLabel, type LabelledPullRequest } from '../github/waiver-label.js';
import { WAIVER_LABEL } from '../output/phrases.js';
import type { Repository } from '../tree/git.js';
import { ensureCommit } from './checkout.js';
import { queuedPullNumber } from './event.js';
import type { Job } from './job.js';

interface Approval {
  /** The commit whose waivers a maintainer has approved. The clone has it. */
  readonly commit: string | null;
  /** The pull request's own head, without the base branch's newer commits. The clone has it. */
  readonly latest?: string;
  /** Why a label does not count. */
  readonly problem: string | null;
}

const NOT_APPROVED: Approval = { commit: null, problem: null };

export async function findApproval(repository: Repository, job: Job, head: string): Promise<Approval> {
  // A push counts as approved: anyone who can push could have set the label, and a merged waiver must not fail `main`.
  if (job.event.kind === 'push') return { commit: head, problem: null };
  const approval = await readLabel(job);
  if (approval.commit === null) return approval;
  const found = await ensureCommit(repository, approval.commit);
  if (!('commit' in found)) return notCounted(`its commit could not be fetched (${found.refusal})`);
  if (job.event.kind !== 'pull-request') return approval;
  const latest = await ensureCommit(repository, job.event.pull_request.head.sha);
  return 'commit' in latest ? { ...approval, latest: latest.commit } : approval;
}

async function readLabel(job: Job): Promise<Approval> {
  const { event, github, run } = job;
  const firstAttempt = event.kind === 'pull-request' && !run.isRerun ? event : null;
  const labelledNow =
    firstAttempt?.action === 'labeled' && isWaiverLabel(firstAttempt.label) ? firstAttempt.pull_request.head.sha : null;
  let pull: LabelledPullRequest | null;
  try {
    pull = await currentPullRequest(job);
  } catch (error) {
    // If the token cannot read labels, the `labeled` event is the only way to approve.
    if (labelledNow !== null && isPermissionError(error)) return { commit: labelledNow, problem: null };
    // If the label was set after this event, it started its own run.
    if (firstAttempt && !firstAttempt.pull_request.labels.some(isWaiverLabel)) return NOT_APPROVED;
    const problem = `The pull request's labels could not be read. ${explainFailure(error, 'pull-requests: read')}`;
    return { commit: null, problem };
  }
  if (!pull?.labels.some(isWaiverLabel)) return NOT_APPROVED;
  if (labelledNow !== null) return { commit: labelledNow, problem: null };
  try {
    const commit = await findLabelledCommit(github, pull);
    return commit === null ? notCounted('no workflow run shows which commit it was set on') : { commit, problem: null };
  } catch (error) {
    return notCounted('the commit that it was set on could not be looked up', explainFailure(error, 'actions: read'));
  }
}

/** Reads the current labels. A payload has them as they were at the event, and a run can start much later. */
async function currentPullRequest({ event, github, isEventFresh }: Job): Promise<LabelledPullRequest | null> {
  const get = async (number: number): Promise<LabelledPullRequest> =>
    (await github.api.pulls.get({ ...github.repository, pull_number: number })).data;
  if (event.kind === 'pull-request') return isEventFresh ? event.pull_request : get(event.pull_request.number);
  const number = event.kind === 'merge-group' ? queuedPullNumber(event) : null;
  return number === null ? null : get(number);
}

function notCounted(reason: string, ...advice: string[]): Approval {
  const fact = `The label ${code(WAIVER_LABEL)} does not count, since ${reason}.`;
  return { commit: null, problem: [fact, ...advice, 'To approve, remove the label and set it again.'].join(' ') };
}
