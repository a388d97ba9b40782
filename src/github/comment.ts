import type { GitHub } from './client.js';
import { joinParts, markerOf, type Parts, ROOM, splitParts } from './comment-parts.js';
import { statusOf } from './failure.js';

export interface CommentRequest {
  readonly pullNumber: number;
  /** The head that the review is of. */
  readonly headCommit: string;
  /** Tells this comment from those of other invocations on the same pull request. */
  readonly key: string;
  /** The other part is kept as it is. */
  readonly part: keyof Parts;
  /** False where there is nothing to say, so that only an earlier comment is brought up to date. */
  readonly mayCreate: boolean;
  /** Who the token acts as, where that is known already. */
  readonly login?: string;
  readonly render: (mostCharacters: number, earlier: Parts) => string;
}

export type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'not-needed' | 'head-moved' | 'closed';

/** Keeps one comment on a pull request up to date. */
export async function publishComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  try {
    return await writeComment(github, request);
  } catch (error) {
    if (!mayHaveBeenCreated(error)) throw error;
    return writeComment(github, request);
  }
}

async function writeComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  const { api, repository } = github;
  const { key, part } = request;
  const earlier = await findOwnComments(github, request);
  const all = earlier.map((comment) => splitParts(key, comment.body ?? ''));
  const first = (name: keyof Parts): string => all.find((parts) => parts[name] !== '')?.[name] ?? '';
  const parts = { review: first('review'), benchmark: first('benchmark') };
  const body = joinParts(key, { ...parts, [part]: request.render(ROOM[part], parts) });
  if (earlier.length === 0 && !request.mayCreate) return 'not-needed';
  if (earlier.length > 0 && earlier.every((comment) => comment.body === body)) return 'unchanged';

  // Asked last of all, so that a slow run does not overwrite the review of a later push.
  const { data: pull } = await api.pulls.get({ ...repository, pull_number: request.pullNumber });
  if (pull.head.sha !== request.headCommit) return 'head-moved';
  if (pull.state !== 'open') return 'closed';

  if (earlier.length === 0) {
    await api.issues.createComment({ ...repository, issue_number: request.pullNumber, body, request: { retries: 0 } });
    return 'created';
  }
  // Two runs that raced can each have left one, and neither may keep an old verdict.
  for (const { id } of earlier) await api.issues.updateComment({ ...repository, comment_id: id, body });
  return 'updated';
}

async function findOwnComments(
  { api, repository }: GitHub,
  { pullNumber, key, login: known }: CommentRequest,
): Promise<{ id: number; body?: string }[]> {
  const query = { ...repository, issue_number: pullNumber, per_page: 100 };
  const marked = await api.paginate(api.issues.listComments, query, ({ data }) =>
    data.filter(({ body }) => body?.startsWith(markerOf(key))),
  );
  if (marked.length === 0) return [];
  // Anyone can paste the marker.
  const login = known ?? (await ownLogin({ api, repository }));
  return marked.filter(({ user }) => user?.login === login);
}

/** Who the token acts as. `GET /user` refuses an app's token, while `viewer` answers for every kind. */
export async function ownLogin({ api }: GitHub): Promise<string> {
  return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
}

/** GitHub can save a comment and still answer 502, so the way to try again is to look for it first. */
function mayHaveBeenCreated(error: unknown): boolean {
  const { request } = error as { request?: { method: string; url: string } };
  return request?.method === 'POST' && request.url.endsWith('/comments') && (statusOf(error) ?? 500) >= 500;
}
