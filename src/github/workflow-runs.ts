import { posix } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub } from './client.js';

const FIRST_PAUSE_MS = 1000;
const MAX_PAUSE_MS = 30_000;

/** Enough to tell which of two runs is newer. */
export interface RunIdentity {
  readonly id: number;
  readonly isRerun: boolean;
  /** When the Action started, in milliseconds since 1970. */
  readonly startedAt: number;
}

export interface PullHead {
  readonly sha: string;
  readonly ref: string;
  readonly repo: { readonly id: number } | null;
}

export type WorkflowRun =
  RestEndpointMethodTypes['actions']['listWorkflowRunsForRepo']['response']['data']['workflow_runs'][number];

/**
 * The `pull_request` runs of a pull request's branch, newest first. Without a filter, only the last 100 are searched.
 */
export async function listRunsOf(
  { api, repository }: GitHub,
  head: Omit<PullHead, 'sha'>,
  filter?: { readonly created: string } | { readonly head_sha: string },
): Promise<WorkflowRun[]> {
  const query = { ...repository, ...filter, event: 'pull_request', branch: head.ref, per_page: 100 };
  const runs = filter
    ? await api.paginate(api.actions.listWorkflowRunsForRepo, query)
    : (await api.actions.listWorkflowRunsForRepo(query)).data.workflow_runs;
  // Many forks have a branch of the same name. `head_repository` is null if the fork was deleted.
  return runs
    .filter((run) => head.repo && (run.head_repository as { id: number } | null)?.id === head.repo.id)
    .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id);
}

/** Ids follow the order of the events, even if a later run starts first. A re-run keeps its id, so its time is used. */
export function isNewerRun(one: RunIdentity, other: RunIdentity): boolean {
  return one.isRerun || other.isRerun ? one.startedAt > other.startedAt : one.id > other.id;
}

/** The path from the repository's root, without the `@ref` that GitHub may add. */
export function workflowFileOf({ path }: Pick<WorkflowRun, 'path'>): string {
  return path.replace(/@.*/, '');
}

/** `workflow` is a workflow's name or its file's name. */
export function isRunOf(workflow: string, run: WorkflowRun): boolean {
  return [run.name, posix.basename(workflowFileOf(run))].includes(workflow);
}

/** Polls until `ask` returns an answer or time is up. The pauses grow, because the token has 1,000 requests an hour. */
export async function pollFor<Answer>(
  minutes: number,
  ask: () => Promise<Answer | null>,
  signal?: AbortSignal,
): Promise<Answer | null> {
  const deadline = Date.now() + minutes * 60_000;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    const answer = await ask();
    if (answer !== null || Date.now() + pause > deadline) return answer;
    await setTimeout(pause, null, { signal });
  }
}
