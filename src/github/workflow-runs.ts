import { posix } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub } from './client.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** What it takes to tell which of two runs is the newer. */
export interface Run {
  readonly id: number;
  readonly isRerun: boolean;
  /** When the Action started in it, in milliseconds. */
  readonly startedAt: number;
}

export interface PullHead {
  readonly sha: string;
  readonly ref: string;
  readonly repo: { readonly id: number } | null;
}

export type WorkflowRun =
  RestEndpointMethodTypes['actions']['listWorkflowRunsForRepo']['response']['data']['workflow_runs'][number];

/** The `pull_request` runs of a pull request's branch, the newest first. Without a filter, among the last hundred. */
export async function listRunsOf(
  { api, repository }: GitHub,
  head: Omit<PullHead, 'sha'>,
  filter?: { readonly created: string } | { readonly head_sha: string },
): Promise<WorkflowRun[]> {
  const query = { ...repository, ...filter, event: 'pull_request', branch: head.ref, per_page: 100 };
  const runs = filter
    ? await api.paginate(api.actions.listWorkflowRunsForRepo, query)
    : (await api.actions.listWorkflowRunsForRepo(query)).data.workflow_runs;
  // Many forks have a branch of the same name. The fork of a run is null once it is deleted.
  return runs
    .filter((run) => head.repo && (run.head_repository as { id: number } | null)?.id === head.repo.id)
    .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id);
}

/** Ids follow the order of the events, whichever run got a runner first. But a re-run keeps its id. */
export function isNewerRun(one: Run, other: Run): boolean {
  return one.isRerun || other.isRerun ? one.startedAt > other.startedAt : one.id > other.id;
}

/** From the repository's root. GitHub can add the ref that the file was read from. */
export function workflowFileOf({ path }: Pick<WorkflowRun, 'path'>): string {
  return path.replace(/@.*/, '');
}

/** `workflow` is a workflow's name or its file's name. */
export function isRunOf(workflow: string, run: WorkflowRun): boolean {
  return [run.name, posix.basename(workflowFileOf(run))].includes(workflow);
}

/** Asks until there is an answer, less and less often, since the job's token has 1,000 requests an hour. */
export async function pollFor<Answer>(
  minutes: number,
  ask: () => Promise<Answer | null>,
  signal?: AbortSignal,
): Promise<Answer | null> {
  const deadline = Date.now() + minutes * 60_000;
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    const answer = await ask();
    if (answer !== null || Date.now() + pause > deadline) return answer;
    await setTimeout(pause, null, { signal });
  }
}
