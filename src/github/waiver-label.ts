import { WAIVER_LABEL } from '../output/phrases.js';
import type { GitHub } from './client.js';
import { listRunsOf } from './workflow-runs.js';

// GitHub records a run within seconds of its event, even if the run then waits for a runner or for approval.
const MAX_RUN_DELAY_MS = 5 * 60_000;

/** The fields that both an event payload and the API provide. */
export interface LabelledPullRequest {
  readonly number: number;
  readonly labels: readonly { readonly name: string }[];
  readonly head: { readonly ref: string; readonly repo: { readonly id: number } | null };
}

interface LabelEvent {
  readonly time: number;
  readonly actorId: number;
}

/** GitHub ignores case in the names of labels. */
export function isWaiverLabel(label: { readonly name: string } | undefined): boolean {
  return label?.name.toLowerCase() === WAIVER_LABEL;
}

/**
 * The head of a pull request when its waiver label was last set. Null if that cannot be proven.
 *
 * A label event has no commit, and commit dates are set by their author. But setting the label starts a workflow run,
 * and GitHub records the time, person and head of that run. A contributor cannot forge these.
 */
export async function findLabelledCommit(github: GitHub, pull: LabelledPullRequest): Promise<string | null> {
  const labelEvent = await findLastLabelEvent(github, pull.number);
  if (!labelEvent) return null;

  const created = [labelEvent.time, labelEvent.time + MAX_RUN_DELAY_MS].map(toSearchTime).join('..');
  const first = (await listRunsOf(github, pull.head, { created })).at(-1);
  // If the first run is another person's, the label started no run, and that run may be for a later push.
  return first?.actor?.id === labelEvent.actorId ? first.head_sha : null;
}

async function findLastLabelEvent({ api, repository }: GitHub, pullNumber: number): Promise<LabelEvent | null> {
  const events = await api.paginate(api.issues.listEvents, { ...repository, issue_number: pullNumber, per_page: 100 });
  const last = events.findLast((event) => 'label' in event && isWaiverLabel(event.label));
  // The actor is null once the account is deleted.
  const actor = last?.actor as { id: number } | null;
  return last?.event === 'labeled' && actor ? { time: Date.parse(last.created_at), actorId: actor.id } : null;
}

function toSearchTime(time: number): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');
}
