import { createHash } from 'node:crypto';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { connect, type GitHub } from '../github/client.js';
import { type Run, workflowFileOf } from '../github/workflow-runs.js';
import { parseEvent, type WorkflowEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { type Mode, modeFor } from './modes/index.js';

/** One invocation of the Action: what was asked, what started it, and where it runs. */
export interface Job {
  readonly inputs: Inputs;
  readonly event: WorkflowEvent;
  /** The input, or else what follows from the event. */
  readonly mode: Mode;
  readonly github: GitHub;
  /** The commit that GitHub started the run on. For a pull request, that is its trial merge. */
  readonly commit: string;
  /** True where the event has just come from the API. A payload is as old as the run's first attempt. */
  readonly isEventFresh: boolean;
  readonly run: Run;
  /** From the repository's root. Empty where the runner does not name it. */
  readonly workflowFile: string;
  readonly serverUrl: string;
  readonly repositoryUrl: string;
  readonly runUrl: string;
  /** Names the comment, the check run and the artifact. It differs between invocations that check different things. */
  readonly key: string;
}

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
    mode: inputs.mode ?? modeFor(context.eventName, event),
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

function keyOf({ paths, configPath, mode }: Inputs): string {
  const scope = [paths?.toSorted() ?? null, configPath, mode === 'all' ? mode : null];
  if (scope.every((part) => part === null)) return 'skilldelta';
  return `skilldelta-${createHash('sha256').update(JSON.stringify(scope)).digest('hex').slice(0, 8)}`;
}
