import type { GitHub } from './client.js';

/** A thread that this token opened, with its first comment. */
export interface Thread {
  readonly id: string;
  readonly path: string;
  readonly mayResolve: boolean;
  readonly commentId: string;
  readonly body: string;
}

export interface LineComment {
  readonly path: string;
  /** A line of the head commit. It must be in the pull request's diff. */
  readonly line: number;
  readonly body: string;
}

const THREADS_QUERY = `query Threads($owner: String!, $repo: String!, $number: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      headRefOid
      state
      reviewThreads(first: 100, after: $cursor) {
        pageInfo { hasNextPage endCursor }
        nodes { id path isResolved viewerCanResolve comments(first: 1) { nodes { id body viewerDidAuthor } } }
      }
    }
  }
}`;

interface ThreadNode {
  id: string;
  path: string;
  isResolved: boolean;
  viewerCanResolve: boolean;
  comments: { nodes: { id: string; body: string; viewerDidAuthor: boolean }[] };
}

interface ThreadsPage {
  viewer: { login: string };
  repository: {
    pullRequest: {
      headRefOid: string;
      state: string;
      reviewThreads: { pageInfo: { hasNextPage: boolean; endCursor: string | null }; nodes: ThreadNode[] };
    };
  };
}

export interface OwnThreads {
  /** The token's login. */
  readonly login: string;
  /** Null once the pull request is closed. */
  readonly head: string | null;
  readonly threads: readonly Thread[];
}

export async function readOwnThreads({ api, repository }: GitHub, number: number): Promise<OwnThreads> {
  const threads: Thread[] = [];
  for (let cursor: string | null = null; ;) {
    const page: ThreadsPage = await api.graphql(THREADS_QUERY, { ...repository, number, cursor });
    const { headRefOid, state, reviewThreads } = page.repository.pullRequest;
    for (const { id, path, isResolved, viewerCanResolve, comments } of reviewThreads.nodes) {
      const [first] = comments.nodes;
      if (!first?.viewerDidAuthor) continue;
      threads.push({ id, path, mayResolve: viewerCanResolve && !isResolved, commentId: first.id, body: first.body });
    }
    const { hasNextPage, endCursor } = reviewThreads.pageInfo;
    if (!hasNextPage) return { login: page.viewer.login, head: state === 'OPEN' ? headRefOid : null, threads };
    cursor = endCursor;
  }
}

/** The error of one step in a mutation. The other steps still run. */
interface StepError {
  type?: string;
  path?: string[];
}

interface LineReviewRequest {
  readonly pullNumber: number;
  readonly commit: string;
  readonly body: string;
  readonly comments: readonly LineComment[];
}

/** Posts one review, which neither approves nor asks for changes. */
export async function postReview({ api, repository }: GitHub, review: LineReviewRequest): Promise<void> {
  await api.pulls.createReview({
    ...repository,
    pull_number: review.pullNumber,
    commit_id: review.commit,
    event: 'COMMENT',
    body: review.body,
    comments: review.comments.map(({ path, line, body }) => ({ path, line, side: 'RIGHT', body })),
    // No retry: GitHub can save the review and still answer 502. The next run posts whatever is missing.
    request: { retries: 0 },
  });
}

/** Updates each thread's first comment, and resolves the thread if the token may. Sends one request. */
export function closeThreads(github: GitHub, threads: readonly Thread[]): Promise<void> {
  const steps = threads.flatMap(({ id, commentId, body, mayResolve }) => [
    { field: 'updatePullRequestReviewComment', input: { pullRequestReviewCommentId: commentId, body } },
    ...(mayResolve ? [{ field: 'resolveReviewThread', input: { threadId: id } }] : []),
  ]);
  return mutate(github, steps);
}

export function deleteThreads(github: GitHub, threads: readonly Thread[]): Promise<void> {
  return mutate(
    github,
    threads.map(({ commentId }) => ({ field: 'deletePullRequestReviewComment', input: { id: commentId } })),
  );
}

async function mutate({ api }: GitHub, steps: readonly { field: string; input: object }[]): Promise<void> {
  const typeOf = (field: string): string => `${field.charAt(0).toUpperCase()}${field.slice(1)}Input!`;
  const parameters = steps.map(({ field }, index) => `$input${index}: ${typeOf(field)}`);
  const calls = steps.map(
    ({ field }, index) => `${field}${index}: ${field}(input: $input${index}) { clientMutationId }`,
  );
  const inputs = Object.fromEntries(steps.map(({ input }, index) => [`input${index}`, input]));
  try {
    await api.graphql(`mutation Threads(${parameters.join(', ')}) { ${calls.join(' ')} }`, inputs);
  } catch (error) {
    const { errors } = error as { errors?: StepError[] };
    if (!errors?.every(isHarmless)) throw error;
  }
}

/** Resolving needs `contents: write`, which a check should not have. Another run may also have deleted the thread. */
function isHarmless({ type, path }: StepError): boolean {
  return type === 'NOT_FOUND' || (type === 'FORBIDDEN' && path?.[0]?.startsWith('resolve') === true);
}
