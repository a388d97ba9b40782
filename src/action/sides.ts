import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';
import { findCommit, type Repository } from '../tree/git.js';
import { type Base, findBase } from '../tree/merge-base.js';
import { ensureCommit, fetchCommit, parentsOf } from './checkout.js';
import type { PullRequestEvent, PushEvent } from './event.js';
import type { Job } from './job.js';
import { log } from './log.js';

interface ReviewSides {
  readonly head: string;
  /** Null to check every skill, with no comparison. */
  readonly base: Base | null;
  /** The branch that a pull request will be merged into. Its policy applies even if nothing is compared. */
  readonly target?: Base;
}

/** Chooses the commits to review. For a pull request, merge queue or push, the event decides, not the checkout. */
export async function findSides(repository: Repository, job: Job): Promise<ReviewSides> {
  const { event, inputs } = job;
  const compare = inputs.mode !== 'all';
  switch (event.kind) {
    case 'pull-request': {
      const { head, mergedInto } = await findPullRequestHead(repository, event, job.commit);
      const target = await findBranchBase(repository, event.pull_request.base.ref, head, mergedInto);
      return { head, base: compare ? target : null, target };
    }
    case 'merge-group': {
      const { head_sha, base_sha, base_ref } = event.merge_group;
      const head = await requireCommit(repository, head_sha);
      const target = await findBranchBase(repository, branchOf(base_ref), head, base_sha);
      return { head, base: compare ? target : null, target };
    }
    case 'push': {
      const head = await requireCommit(repository, job.commit);
      return { head, base: compare ? await findPushBase(repository, event, head) : null };
    }
    case 'other':
      if (inputs.mode === 'changes') {
        throw new UsageError('`mode: changes` needs a pull request, a merge queue or a push. Did you mean `all`?');
      }
      // A scheduled or manual run reviews whichever branch it checked out.
      return {
        head: (await findCommit(repository, 'HEAD')) ?? (await requireCommit(repository, job.commit)),
        base: null,
      };
  }
}

/** `mergedInto` is the first parent of GitHub's test merge. It is null if the head is the branch's own commit. */
async function findPullRequestHead(
  repository: Repository,
  { pull_request: { head } }: PullRequestEvent,
  runCommit: string,
): Promise<{ head: string; mergedInto: string | null }> {
  const checkedOut = await findCommit(repository, 'HEAD');
  if (checkedOut === head.sha) return { head: head.sha, mergedInto: null };
  // An earlier step may have committed on top of the merge, or checked out a newer one. Use only a merge of this head.
  for (const candidate of [await findCommit(repository, runCommit), checkedOut]) {
    if (candidate === null) continue;
    const [mergedInto, merged] = await parentsOf(repository, candidate);
    if (mergedInto !== undefined && merged === head.sha) return { head: candidate, mergedInto };
  }
  log.info(`The checkout is not of this pull request, so its head ${head.sha.slice(0, 7)} is read from git instead.`);
  return { head: await requireCommit(repository, head.sha), mergedInto: null };
}

/** `known` is the base, if GitHub named one. Otherwise the base is the merge base with the branch. */
async function findBranchBase(
  repository: Repository,
  branch: string,
  head: string,
  known: string | null,
): Promise<Base> {
  const ref = `origin/${branch}`;
  if (known !== null) {
    const found = await ensureCommit(repository, known);
    if ('commit' in found) return { commit: known, ref };
    return { unavailable: `The base ${code(known.slice(0, 7))} could not be fetched: ${found.refusal}.` };
  }
  // Both the event's `base.sha` and the `origin/…` of a reused clone can be stale.
  const tip = await fetchCommit(repository, `refs/heads/${branch}`);
  const base = await findBase(repository, { ref: 'commit' in tip ? tip.commit : ref, head });
  if ('refusal' in tip && 'commit' in base) {
    log.warning(
      `${code(branch)} could not be fetched: ${tip.refusal}. The clone's copy of the branch is used as the base.`,
    );
  }
  return 'commit' in base ? { commit: base.commit, ref } : base;
}

async function findPushBase(repository: Repository, event: PushEvent, head: string): Promise<Base | null> {
  if (!event.ref.startsWith('refs/heads/')) return null;
  // After a force-push, `before` is not an ancestor, so the merge base is used here too.
  if (/[^0]/.test(event.before)) return findBase(repository, { ref: event.before, head });
  const defaultBranch = event.repository.default_branch;
  return defaultBranch === undefined || defaultBranch === branchOf(event.ref)
    ? null
    : findBranchBase(repository, defaultBranch, head, null);
}

async function requireCommit(repository: Repository, commit: string): Promise<string> {
  const found = await ensureCommit(repository, commit);
  if ('commit' in found) return found.commit;
  throw new UsageError(
    `The checkout does not have ${code(commit.slice(0, 7))}, the commit to review, and fetching it failed: ${found.refusal}. Check out this repository with \`actions/checkout\`, and give the job \`contents: read\`.`,
  );
}

function branchOf(ref: string): string {
  return ref.replace(/^refs\/heads\//, '');
}
