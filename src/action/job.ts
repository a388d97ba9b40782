import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { digestOf } from '../common/digest.js';
import { connect, type GitHub } from '../github/client.js';
import { type RunIdentity, workflowFileOf } from '../github/workflow-runs.js';
import { parseEvent, type PullRequestEvent, type WorkflowEvent } from './event.js';
import { type Inputs, type Mode, readInputs } from './inputs.js';

/** One use of the Action in a workflow: its inputs, its event and its run. */
export interface Job {
  readonly inputs: Inputs;
  readonly event: WorkflowEvent;
  /** The input `mode`, or else the default for the event. */
  readonly mode: Mode;
  readonly github: GitHub;
  /** The commit that the run was started for. For a pull request, this is GitHub's test merge. */
  readonly commit: string;
  /** True if the event was just read from the API. A payload dates from the run's first attempt. */
  readonly isEventFresh: boolean;
  readonly run: RunIdentity;
  /** The path from the repository's root. Empty if the runner does not provide it. */
  readonly workflowFile: string;
  readonly serverUrl: string;
  readonly repositoryUrl: string;
  readonly runUrl: string;
  /** Identifies the comment, the check run and the artifact. Jobs that check different things have different keys. */
  readonly key: string;
}

export type PullJob = Job & { readonly event: PullRequestEvent };

const MODE_OF_EVENT: Partial<Record<string, Mode>> = {
  workflow_run: 'comment',
  issue_comment: 'command',
  schedule: 'leaderboard',
  release: 'publish',
};

export function readJob(): Job {
  const inputs = readInputs();
  const { serverUrl, apiUrl, repo: repository } = context;
  const repositoryUrl = `${serverUrl}/${repository.owner}/${repository.repo}`;
  const proxyAwareFetch = defaults.request?.fetch as typeof fetch;
  const { token, apiTimeoutSeconds: timeoutSeconds } = inputs;
  const event = parseEvent(context.eventName, context.payload);
  return {
    inputs,
    event,
    mode: inputs.mode ?? defaultMode(context.eventName, event),
    github: connect({ token, apiUrl, repository, timeoutSeconds, fetch: proxyAwareFetch }),
    commit: context.sha,
    isEventFresh: false,
    run: { id: context.runId, isRerun: context.runAttempt > 1, startedAt: Date.now() },
    workflowFile: workflowFileOf({ path: process.env.GITHUB_WORKFLOW_REF?.split('/').slice(2).join('/') ?? '' }),
    serverUrl,
    repositoryUrl,
    runUrl: `${repositoryUrl}/actions/runs/${context.runId}`,
    key: keyOf(inputs),
  };
}

function defaultMode(eventName: string, event: WorkflowEvent): Mode {
  if (event.kind === 'push' && event.ref.startsWith('refs/tags/')) return 'publish';
  return MODE_OF_EVENT[eventName] ?? (event.kind === 'other' ? 'all' : 'changes');
}

/** The job as the pull request's own check would see it. The event must come from the API. */
export function pullJobOf(job: Job, event: PullRequestEvent): PullJob {
  return { ...job, event, commit: event.pull_request.head.sha, isEventFresh: true };
}

function keyOf({ paths, configPath, mode }: Inputs): string {
  const scope = [paths?.toSorted() ?? null, configPath, mode === 'all' ? mode : null];
  if (scope.every((part) => part === null)) return 'skilldelta';
  return `skilldelta-${digestOf(scope).slice(0, 8)}`;
}
