import type { GitHub } from './client.js';
import {
  joinParts,
  markerOf,
  type Parts,
  ROOM,
  splitParts,
  stampOf,
  withoutStamp,
  withStamp,
} from './comment-parts.js';
import { statusOf } from './failure.js';
import { isNewerRun, type Run } from './workflow-runs.js';

const PAGE_SIZE = 100;
const MAX_ATTEMPTS = 3;

export interface CommentRequest {
  readonly pullNumber: number;
  /** The head that the review is of. */
  readonly headCommit: string;
  /** The run that the review is of. */
  readonly run: Run;
  /** Tells this comment from those of other invocations on the same pull request. */
  readonly key: string;
  /** The other part is kept as it is. */
  readonly part: keyof Parts;
  /** False where there is nothing to say, so that only an earlier comment is brought up to date. */
  readonly mayCreate: boolean;
  /** Who the token acts as, where that is known already. */
  readonly login?: string;
  /** True if the request just before this one found the pull request open, and at this head. */
  readonly isHeadConfirmed?: boolean;
  readonly render: (mostCharacters: number, earlier: Parts) => string;
}

export type CommentOutcome = 'created' | 'updated' | 'unchanged' | 'not-needed' | 'overtaken' | 'head-moved' | 'closed';

interface Comment {
  readonly id: number;
  readonly body?: string;
  readonly user: { readonly login: string } | null;
}

/** Keeps one comment on a pull request up to date, however many runs do so at once. */
export async function publishComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await writeComment(github, attempt === 1 ? request : { ...request, isHeadConfirmed: false });
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isWriteInDoubt(error)) throw error;
    }
  }
}

async function writeComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  const { api, repository } = github;
  const { key, pullNumber } = request;
  const isMarked = ({ body }: Comment): boolean => body?.startsWith(markerOf(key)) ?? false;
  const all = await listComments(github, pullNumber, 1);
  // Anyone can paste the marker.
  const login = request.login ?? (all.some(isMarked) ? await ownLogin(github) : undefined);
  const own = all.filter((comment) => isMarked(comment) && comment.user?.login === login);
  if (own[0]) return updateComment(github, request, own[0], own.slice(1));
  if (!request.mayCreate) return 'not-needed';

  const body = bodyWith(request, { review: '', benchmark: '' });
  const obstacle = request.isHeadConfirmed ? null : await findObstacle(github, request);
  if (obstacle) return obstacle;
  const place = { ...repository, issue_number: pullNumber };
  const { data: created } = await api.issues.createComment({ ...place, body, request: { retries: 0 } });

  // Runs that looked at the same moment have each made one. Any that a failure leaves here is removed by the next run.
  const lastPage = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const first = (await listComments(github, pullNumber, lastPage).catch(() => [])).find(
    (comment) => isMarked(comment) && comment.user?.login === created.user?.login,
  );
  return first && first.id < created.id ? updateComment(github, request, first, [created]) : 'created';
}

/** Leaves the newest text of each part in `kept`, and removes its copies. */
async function updateComment(
  github: GitHub,
  request: CommentRequest,
  kept: Comment,
  copies: readonly Comment[],
): Promise<CommentOutcome> {
  const { api, repository } = github;
  const all = [kept, ...copies].map(({ body = '' }) => splitParts(request.key, body));
  const newest = (name: keyof Parts): string => all.map((parts) => parts[name]).reduce(newerPart);
  const parts = { review: newest('review'), benchmark: newest('benchmark') };
  const stamp = stampOf(parts[request.part]);
  const hasNewer = stamp !== null && isNewerRun(stamp.run, request.run);
  const isOvertaken = hasNewer && stamp.headCommit === request.headCommit;
  const body = isOvertaken ? joinParts(request.key, parts) : bodyWith(request, parts);

  if (body !== kept.body) {
    // Asked last of all, so that a slow run does not overwrite the review of a later push.
    const obstacle = request.isHeadConfirmed && !hasNewer ? null : await findObstacle(github, request);
    if (obstacle) return obstacle;
    await api.issues.updateComment({ ...repository, comment_id: kept.id, body, request: { retries: 0 } });
  }
  for (const { id } of copies) {
    await api.issues.deleteComment({ ...repository, comment_id: id }).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error;
    });
  }
  if (isOvertaken) return 'overtaken';
  return body === kept.body ? 'unchanged' : 'updated';
}

function newerPart(one: string, other: string): string {
  const [ofOne, ofOther] = [stampOf(one), stampOf(other)];
  return one === '' || (ofOther && (!ofOne || isNewerRun(ofOther.run, ofOne.run))) ? other : one;
}

function bodyWith(request: CommentRequest, parts: Parts): string {
  const { key, part } = request;
  const earlier = { review: withoutStamp(parts.review), benchmark: withoutStamp(parts.benchmark) };
  const text = request.render(ROOM[part], earlier);
  return joinParts(key, text === earlier[part] ? parts : { ...parts, [part]: withStamp(text, request) });
}

async function findObstacle(
  { api, repository }: GitHub,
  { pullNumber, headCommit }: CommentRequest,
): Promise<'head-moved' | 'closed' | null> {
  const { data: pull } = await api.pulls.get({ ...repository, pull_number: pullNumber });
  if (pull.head.sha !== headCommit) return 'head-moved';
  return pull.state === 'open' ? null : 'closed';
}

/** The oldest first, from this page on. */
function listComments({ api, repository }: GitHub, pullNumber: number, page: number): Promise<Comment[]> {
  return api.paginate(api.issues.listComments, { ...repository, issue_number: pullNumber, per_page: PAGE_SIZE, page });
}

/** Who the token acts as. `GET /user` refuses an app's token, while `viewer` answers for every kind. */
export async function ownLogin({ api }: GitHub): Promise<string> {
  return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
}

/** GitHub can save a comment and still answer 502, and a newer run can write meanwhile. So a retry reads first. */
function isWriteInDoubt(error: unknown): boolean {
  const { request } = error as { request?: { method: string; url: string } };
  const isWrite = request?.method === 'PATCH' || (request?.method === 'POST' && request.url.endsWith('/comments'));
  return isWrite && (statusOf(error) ?? 500) >= 500;
}
