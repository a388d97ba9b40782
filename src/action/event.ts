import { z } from 'zod';
import { UsageError } from '../common/errors.js';
import { code } from '../common/text.js';

const label = z.object({ name: z.string() });

const pullRequestPayload = z.object({
  action: z.string().optional(),
  label: label.optional(),
  pull_request: z.object({
    number: z.int(),
    labels: z.array(label).default([]),
    head: z.object({
      sha: z.string(),
      ref: z.string().default(''),
      repo: z.object({ id: z.int() }).nullable().default(null),
    }),
    base: z.object({ ref: z.string(), repo: z.object({ id: z.int() }).optional() }),
    user: z.object({ login: z.string() }).optional(),
  }),
});

const mergeGroupPayload = z.object({
  merge_group: z.object({ head_sha: z.string(), head_ref: z.string(), base_sha: z.string(), base_ref: z.string() }),
});

const pushPayload = z.object({
  ref: z.string().default(''),
  before: z.string().default(''),
  repository: z.object({ default_branch: z.string().optional() }).default({}),
});

export type PullRequestEvent = { readonly kind: 'pull-request' } & z.output<typeof pullRequestPayload>;
export type MergeGroupEvent = { readonly kind: 'merge-group' } & z.output<typeof mergeGroupPayload>;
export type PushEvent = { readonly kind: 'push' } & z.output<typeof pushPayload>;
export type WorkflowEvent = PullRequestEvent | MergeGroupEvent | PushEvent | { readonly kind: 'other' };

/** Keeps what the Action uses of an event's payload. */
export function parseEvent(name: string, payload: object): WorkflowEvent {
  if (name.startsWith('pull_request'))
    return { kind: 'pull-request', ...parsePayload(name, payload, pullRequestPayload) };
  if (name === 'merge_group') return { kind: 'merge-group', ...parsePayload(name, payload, mergeGroupPayload) };
  if (name === 'push') return { kind: 'push', ...parsePayload(name, payload, pushPayload) };
  return { kind: 'other' };
}

export function parsePayload<Schema extends z.ZodType>(
  name: string,
  payload: object,
  schema: Schema,
): z.output<Schema> {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  const field = z.core.toDotPath(result.error.issues[0]?.path ?? []);
  throw new UsageError(`The payload of this ${code(name)} event has no usable ${code(field)}.`);
}

/** For a workflow that another event started: the event that the pull request's own check gets. */
export function eventOf(pull_request: object): PullRequestEvent {
  return { kind: 'pull-request', ...parsePayload('pull_request', { pull_request }, pullRequestPayload) };
}

/** Whether the code under review is a stranger's. A command's job has the event of its pull request, so it counts too. */
export function hasForkCode(event: WorkflowEvent): boolean {
  if (event.kind !== 'pull-request') return false;
  // The head's repository is null once the fork is deleted.
  const { head, base } = event.pull_request;
  return head.repo === null || head.repo.id !== base.repo?.id;
}

/** GitHub gives a fork a read-only token. So it does Dependabot, unless the workflow has a `permissions` key. */
export function isFromOutside(event: PullRequestEvent): boolean {
  return hasForkCode(event) || event.pull_request.user?.login === 'dependabot[bot]';
}

/** A queue's branch is `gh-readonly-queue/BASE/pr-NUMBER-COMMIT`. The payload names the pull request nowhere else. */
export function queuedPullNumber({ merge_group }: MergeGroupEvent): number | null {
  const number = /\/pr-(\d+)-[^/]*$/.exec(merge_group.head_ref)?.[1];
  return number === undefined ? null : Number(number);
}
