import { code } from '../../common/text.js';
import type { GitHub } from '../client.js';
import { listRunsOf, type PullHead } from '../workflow-runs.js';

export interface CommandRequest {
  readonly pull: { readonly number: number; readonly head: PullHead };
  readonly comment: { readonly created_at: string; readonly user: { readonly id: number } };
  /** The commit id in the comment, full or shortened. */
  readonly named: string | null;
}

/**
 * Checks that the current head is the commit that the commenter meant. Returns null if so, and otherwise the reason not
 * to run the command.
 */
export async function findHeadProblem(github: GitHub, request: CommandRequest): Promise<string | null> {
  const { sha } = request.pull.head;
  const named = request.named?.toLowerCase() ?? '';
  const short = code(sha.slice(0, 7));
  if (!sha.startsWith(named)) return `The head of this pull request is ${short}, and not ${code(named)}.`;
  // Only a full id is proof: an attacker can make another commit with the same first seven digits in minutes.
  if (named === sha || (await wasHeadAtComment(github, request))) return null;
  return `The head of this pull request, ${short}, may have been pushed after the command.`;
}

/**
 * Whether the current head was already the head when the comment was written. Commit dates cannot show that, because
 * their author sets them. This uses GitHub's records of workflow runs and force-pushes, which a contributor cannot
 * forge.
 */
async function wasHeadAtComment(github: GitHub, { pull, comment }: CommandRequest): Promise<boolean> {
  const commented = Date.parse(comment.created_at);
  const isEarlier = ({ created_at }: { created_at: string }): boolean => Date.parse(created_at) < commented;
  // Ignore runs that the commenter started later, for example by setting a label.
  const last = (await listRunsOf(github, pull.head)).find((run) => isEarlier(run) || run.actor?.id !== comment.user.id);
  if (!last || !isEarlier(last) || last.head_sha !== pull.head.sha) return false;

  // Not every push starts a run. The head may have moved away and come back, but that needs a force-push.
  const { api, repository } = github;
  const events = await api.paginate(api.issues.listEvents, { ...repository, issue_number: pull.number, per_page: 100 });
  const since = Date.parse(last.created_at);
  return !events.some(({ event, created_at }) => event === 'head_ref_force_pushed' && Date.parse(created_at) >= since);
}
