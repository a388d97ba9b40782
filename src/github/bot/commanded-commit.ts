import { code } from '../../common/text.js';
import type { GitHub } from '../client.js';
import { listRunsOf, type PullHead } from '../workflow-runs.js';

export interface Commanded {
  readonly pull: { readonly number: number; readonly head: PullHead };
  readonly comment: { readonly created_at: string; readonly user: { readonly id: number } };
  /** The commit that the comment names, whole or in part. */
  readonly named: string | null;
}

/** Why a command may not spend on the present head, as a message. Null if that head is what the commenter meant. */
export async function doubtAboutHead(github: GitHub, commanded: Commanded): Promise<string | null> {
  const { sha } = commanded.pull.head;
  const named = commanded.named?.toLowerCase() ?? '';
  const short = code(sha.slice(0, 7));
  if (!sha.startsWith(named)) return `The head of this pull request is ${short}, and not ${code(named)}.`;
  // Only the whole id proves anything: a second commit with the same first seven digits takes minutes to make.
  if (named === sha || (await wasHeadAtComment(github, commanded))) return null;
  return `The head of this pull request, ${short}, may have been pushed after the command.`;
}

/**
 * A comment names no commit, and a commit's dates are whatever its author wrote. But GitHub records the time and the
 * head of each workflow run, and of each forced push, and a contributor can write neither.
 */
async function wasHeadAtComment(github: GitHub, { pull, comment }: Commanded): Promise<boolean> {
  const commented = Date.parse(comment.created_at);
  const isEarlier = ({ created_at }: { created_at: string }): boolean => Date.parse(created_at) < commented;
  // What the commenter does afterwards, such as setting a label, casts no doubt.
  const last = (await listRunsOf(github, pull.head)).find((run) => isEarlier(run) || run.actor?.id !== comment.user.id);
  if (!last || !isEarlier(last) || last.head_sha !== pull.head.sha) return false;

  // A push need not start a run. So the head may have left this commit and come back, which takes a forced push.
  const { api, repository } = github;
  const events = await api.paginate(api.issues.listEvents, { ...repository, issue_number: pull.number, per_page: 100 });
  const since = Date.parse(last.created_at);
  return !events.some(({ event, created_at }) => event === 'head_ref_force_pushed' && Date.parse(created_at) >= since);
}
