import type { GitHub } from './client.js';
import { listRunsOf } from './workflow-runs.js';

export const WAIVER_LABEL = 'skilldelta:waive';

// GitHub records a run within seconds of its event, even if the run then waits for a runner or for approval.
const LONGEST_RUN_DELAY_MS = 5 * 60_000;

/** The part of a pull request that an event and the API give alike. */
export interface LabelledPullRequest {
  readonly number: number;
  readonly labels: readonly { readonly name: string }[];
  readonly head: { readonly ref: string; readonly repo: { readonly id: number } | null };
}

interface Labelling {
  readonly time: number;
  readonly actorId: number;
}

/** GitHub ignores case in the names of labels. */
export function isWaiverLabel(label: { readonly name: string } | undefined): boolean {
  return label?.name.toLowerCase() === WAIVER_LABEL;
}

/**
 * The head of a pull request at the moment its waiver label was last set. Null if that cannot be established.
 *
 * A label's event names no commit, and a commit's dates are whatever its author wrote. But setting the label starts a
 * workflow run, for which GitHub records the time, the person and the head. A contributor can write none of them.
 */
export async function findLabelledCommit(github: GitHub, pull: LabelledPullRequest): Promise<string | null> {
  const labelling = await findLastLabelling(github, pull.number);
  if (!labelling) return null;

  const created = [labelling.time, labelling.time + LONGEST_RUN_DELAY_MS].map(toSearchTime).join('..');
  const first = (await listRunsOf(github, pull.head, { created })).at(-1);
  // If another person's run comes first, the label started none, and that run may be of a later push.
  return first?.actor?.id === labelling.actorId ? first.head_sha : null;
}

async function findLastLabelling({ api, repository }: GitHub, pullNumber: number): Promise<Labelling | null> {
  const events = await api.paginate(api.issues.listEvents, { ...repository, issue_number: pullNumber, per_page: 100 });
  const last = events.findLast((event) => 'label' in event && isWaiverLabel(event.label));
  // The actor is null once the account is deleted.
  const actor = last?.actor as { id: number } | null;
  return last?.event === 'labeled' && actor ? { time: Date.parse(last.created_at), actorId: actor.id } : null;
}

function toSearchTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}
