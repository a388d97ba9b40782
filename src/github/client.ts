// The client for the GitHub API, and the explanations of its errors.
import { retry } from '@octokit/plugin-retry';
import { Octokit } from '@octokit/rest';
import { messageOf, UsageError } from '../common/errors.js';
import { maskSecrets } from '../common/secrets/mask.js';
import { code, truncate } from '../common/text.js';

export interface GitHub {
  readonly api: Octokit;
  readonly repository: { readonly owner: string; readonly repo: string };
}

interface ClientOptions {
  readonly token: string;
  readonly apiUrl: string;
  readonly repository: GitHub['repository'];
  readonly timeoutSeconds: number;
  /** Passed in, because a runner may need a proxy. */
  readonly fetch: typeof fetch;
}

const RETRIES = 2;
const MAX_ANSWER_LENGTH = 200;
const ignore = (): void => undefined;

/** The client masks secrets in every request body. It retries after a 5xx or a timeout, and then throws. */
export function connect({ token, apiUrl, repository, timeoutSeconds, fetch: send }: ClientOptions): GitHub {
  const sendMasked: typeof fetch = (url, options) => {
    const body = typeof options?.body === 'string' ? maskSecrets(options.body) : options?.body;
    return send(url, { ...options, body, signal: AbortSignal.timeout(timeoutSeconds * 1000) });
  };
  const api = new (Octokit.plugin(retry))({
    auth: token,
    baseUrl: apiUrl,
    userAgent: 'skilldelta',
    request: { fetch: sendMasked },
    retry: { retries: RETRIES },
    // Callers report a failure once, with advice.
    log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  return { api, repository };
}

/** The token's login. `GET /user` rejects an app's token, but `viewer` works for every kind. */
export async function ownLogin({ api }: GitHub): Promise<string> {
  return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
}

/** The HTTP status of a failed request. Null if no answer came. */
export function statusOf(error: unknown): number | null {
  return (error as { response?: { status?: number } } | null)?.response?.status ?? null;
}

/** GitHub answers 404 for what a token may not see. A 403 can also mean that a rate limit was reached. */
export function isPermissionError(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** Says why a request failed, and what to do. `permission` is what the request needs, such as `issues: write`. */
export function explainFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  // Octokit ends its message with a link to the API reference, which does not help a maintainer.
  const answer = truncate(messageOf(error).replace(/ - https:\S+$/, ''), MAX_ANSWER_LENGTH);
  if (status === null) return `GitHub did not answer (${answer}). Run the job again.`;
  const fact = `GitHub answered ${status} (${answer}).`;
  if (isRateLimit(error)) return `${fact} Run the job again once the rate limit has reset.`;
  if (isPermissionError(error)) return `${fact} Give the job the permission ${code(permission)}.`;
  if (status === 401) return `${fact} Check the \`github-token\` input: it is empty, wrong or expired.`;
  if (status >= 500) return `${fact} The problem is on GitHub's side, so run the job again later.`;
  return `${fact} If it happens again, report it to skilldelta.`;
}

/** For requests that the job cannot continue without. A failure becomes a `UsageError` that says what to do. */
export async function requireSuccess<Answer>(permission: string, requests: Promise<Answer>): Promise<Answer> {
  try {
    return await requests;
  } catch (error) {
    throw new UsageError(explainFailure(error, permission), { cause: error });
  }
}

function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}
