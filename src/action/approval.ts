import { code } from '../common/text.js';
import { explainFailure, lacksPermission } from '../github/failure.js';
import { findLabelledCommit, isWaiverLabel, type LabelledPullRequest, WAIVER_LABEL } from '../github/waiver-label.js';
import type { Repository } from '../tree/git.js';
import { obtainCommit } from './checkout.js';
import { queuedPullNumber } from './event.js';
import type { Job } from './job.js';

export interface Approval {
  /** The commit whose waivers a maintainer has approved. The clone has it. */
  readonly commit: string | null;
  /** The pull request's own head, which lacks what the base branch has gained since. The clone has it. */
  readonly latest?: string;
  /** Why a label does not count. */
  readonly problem: string | null;
}

const NOT_APPROVED: Approval = { commit: null, problem: null };

export async function findApproval(repository: Repository, job: Job, head: string): Promise<Approval> {
  // Whoever can push to a branch could have set the label. And a merged waiver must not turn `main` red.
  if (job.event.kind === 'push') return { commit: head, problem: null };
  const approval = await readLabel(job);
  if (approval.commit === null) return approval;
  const found = await obtainCommit(repository, approval.commit);
  if (!('commit' in found)) return notCounted(`its commit could not be fetched (${found.refusal})`);
  if (job.event.kind !== 'pull-request') return approval;
  const latest = await obtainCommit(repository, job.event.pull_request.head.sha);
  return 'commit' in latest ? { ...approval, latest: latest.commit } : approval;
}

async function readLabel(job: Job): Promise<Approval> {
  const { event, github, run } = job;
  const first = event.kind === 'pull-request' && !run.isRerun ? event : null;
  const labelledNow = first?.action === 'labeled' && isWaiverLabel(first.label) ? first.pull_request.head.sha : null;
  let pull: LabelledPullRequest | null;
  try {
    pull = await currentPullRequest(job);
  } catch (error) {
    // With a token that may never read the labels, the label's own event is the only way to approve.
    if (labelledNow !== null && lacksPermission(error)) return { commit: labelledNow, problem: null };
    // A label that was set since has a run of its own.
    if (first && !first.pull_request.labels.some(isWaiverLabel)) return NOT_APPROVED;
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

/** A payload has the labels of the moment of its event, and a run can start long after that. */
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
