import { messageOf, UsageError } from '../common/errors.js';
import { code, truncate } from '../common/text.js';

const LONGEST_ANSWER = 200;

/** The HTTP status of a failed request. Null if no answer came. */
export function statusOf(error: unknown): number | null {
  return (error as { response?: { status?: number } } | null)?.response?.status ?? null;
}

/** GitHub hides what a token may not see behind a 404, and also answers 403 when a rate limit is spent. */
export function lacksPermission(error: unknown): boolean {
  return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}

/** Says what went wrong with a request, and what to do. `permission` is the line of the workflow that it needs. */
export function explainFailure(error: unknown, permission: string): string {
  const status = statusOf(error);
  // The client closes its message with a link to the API's reference, which is of no use to a maintainer.
  const answer = truncate(messageOf(error).replace(/ - https:\S+$/, ''), LONGEST_ANSWER);
  if (status === null) return `GitHub did not answer (${answer}). Run the job again.`;
  const fact = `GitHub answered ${status} (${answer}).`;
  if (isRateLimit(error)) return `${fact} Run the job again once the rate limit has reset.`;
  if (lacksPermission(error)) return `${fact} Give the job the permission ${code(permission)}.`;
  if (status === 401) return `${fact} Check the \`github-token\` input: it is empty, wrong or expired.`;
  if (status >= 500) return `${fact} The fault is on GitHub's side, so run the job again later.`;
  return `${fact} If it happens again, report it to skilldelta.`;
}

/** For requests that a job cannot do without. A failure becomes an error that says what to do. */
export async function asking<Answer>(permission: string, requests: Promise<Answer>): Promise<Answer> {
  try {
    return await requests;
  } catch (error) {
    throw new UsageError(explainFailure(error, permission), { cause: error });
  }
}

function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}
