import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { GitHub } from './client.js';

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
