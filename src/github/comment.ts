// The one comment on a pull request. Several runs may write it at the same time.
import { type GitHub, ownLogin, statusOf } from './client.js';
import { isNewerRun, type RunIdentity } from './workflow-runs.js';

const PAGE_SIZE = 100;
const MAX_ATTEMPTS = 3;

/** The check writes `review`, and `/skilldelta bench` writes `benchmark`. A part that nobody has written is empty. */
export interface CommentParts {
  readonly review: string;
  readonly benchmark: string;
}

/** With the markers, the sum stays under GitHub's limit of 65,536 characters, so both parts always fit. */
const MAX_PART_LENGTH: Readonly<Record<keyof CommentParts, number>> = { review: 45_000, benchmark: 20_000 };

// A skill cannot forge this, because `<!--` is escaped wherever a skill is quoted.
const DIVIDER = '\n<!-- skilldelta: benchmark -->\n';

const STAMP = /\n\n<!-- skilldelta: (run|re-run) (\d+) at (\d+) of (\w+) -->\s*$/;

/** Which run wrote a part. It ends the part, so that a slow, older run can see that a newer one has written. */
interface PartStamp {
  readonly run: RunIdentity;
  readonly headCommit: string;
}

export interface CommentRequest {
  readonly pullNumber: number;
  /** The head commit that was reviewed. */
  readonly headCommit: string;
  /** The run that made the review. */
  readonly run: RunIdentity;
  /** Separates this comment from the comments of jobs that check other paths. */
  readonly key: string;
  /** The other part is kept as it is. */
  readonly part: keyof CommentParts;
  /** If false, an existing comment is updated but no new one is created. */
  readonly mayCreate: boolean;
  /** The token's login, if it is already known. */
  readonly login?: string;
  /** True if the previous request showed that the pull request is open and still at this head. */
  readonly isHeadConfirmed?: boolean;
  readonly render: (maxCharacters: number, earlier: CommentParts) => string;
}

export type CommentOutcome =
  'created' | 'updated' | 'unchanged' | 'not-needed' | 'superseded' | 'head-moved' | 'closed';

interface IssueComment {
  readonly id: number;
  readonly body?: string;
  readonly user: { readonly login: string } | null;
}

/** Creates or updates the comment, and removes any duplicates. */
export async function publishComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await writeComment(github, attempt === 1 ? request : { ...request, isHeadConfirmed: false });
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !mayHaveBeenSaved(error)) throw error;
    }
  }
}

async function writeComment(github: GitHub, request: CommentRequest): Promise<CommentOutcome> {
  const { api, repository } = github;
  const { key, pullNumber } = request;
  const isMarked = ({ body }: IssueComment): boolean => body?.startsWith(markerOf(key)) ?? false;
  const all = await listComments(github, pullNumber, 1);
  // Anyone can paste the marker, so the author must match too.
  const login = request.login ?? (all.some(isMarked) ? await ownLogin(github) : undefined);
  const own = all.filter((comment) => isMarked(comment) && comment.user?.login === login);
  if (own[0]) return updateComment(github, request, own[0], own.slice(1));
  if (!request.mayCreate) return 'not-needed';

  const body = bodyWith(request, { review: '', benchmark: '' });
  const reason = request.isHeadConfirmed ? null : await reasonNotToWrite(github, request);
  if (reason) return reason;
  const place = { ...repository, issue_number: pullNumber };
  const { data: created } = await api.issues.createComment({ ...place, body, request: { retries: 0 } });

  // Another run may have created a comment at the same time. If this cleanup fails, the next run does it.
  const lastPage = Math.max(1, Math.ceil(all.length / PAGE_SIZE));
  const first = (await listComments(github, pullNumber, lastPage).catch(() => [])).find(
    (comment) => isMarked(comment) && comment.user?.login === created.user?.login,
  );
  return first && first.id < created.id ? updateComment(github, request, first, [created]) : 'created';
}

/** Writes the newest text of each part to `kept`, and deletes the copies. */
async function updateComment(
  github: GitHub,
  request: CommentRequest,
  kept: IssueComment,
  copies: readonly IssueComment[],
): Promise<CommentOutcome> {
  const { api, repository } = github;
  const all = [kept, ...copies].map(({ body = '' }) => splitParts(request.key, body));
  const newest = (name: keyof CommentParts): string => all.map((parts) => parts[name]).reduce(newerPart);
  const parts = { review: newest('review'), benchmark: newest('benchmark') };
  const stamp = stampOf(parts[request.part]);
  const hasNewer = stamp !== null && isNewerRun(stamp.run, request.run);
  const isSuperseded = hasNewer && stamp.headCommit === request.headCommit;
  const body = isSuperseded ? joinParts(request.key, parts) : bodyWith(request, parts);

  if (body !== kept.body) {
    // Checked just before the write, so that a slow run does not overwrite the review of a later push.
    const reason = request.isHeadConfirmed && !hasNewer ? null : await reasonNotToWrite(github, request);
    if (reason) return reason;
    await api.issues.updateComment({ ...repository, comment_id: kept.id, body, request: { retries: 0 } });
  }
  for (const { id } of copies) {
    await api.issues.deleteComment({ ...repository, comment_id: id }).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error;
    });
  }
  if (isSuperseded) return 'superseded';
  return body === kept.body ? 'unchanged' : 'updated';
}

function newerPart(one: string, other: string): string {
  const [ofOne, ofOther] = [stampOf(one), stampOf(other)];
  return one === '' || (ofOther && (!ofOne || isNewerRun(ofOther.run, ofOne.run))) ? other : one;
}

function bodyWith(request: CommentRequest, parts: CommentParts): string {
  const { key, part } = request;
  const earlier = { review: withoutStamp(parts.review), benchmark: withoutStamp(parts.benchmark) };
  const text = request.render(MAX_PART_LENGTH[part], earlier);
  return joinParts(key, text === earlier[part] ? parts : { ...parts, [part]: withStamp(text, request) });
}

async function reasonNotToWrite(
  { api, repository }: GitHub,
  { pullNumber, headCommit }: CommentRequest,
): Promise<'head-moved' | 'closed' | null> {
  const { data: pull } = await api.pulls.get({ ...repository, pull_number: pullNumber });
  if (pull.head.sha !== headCommit) return 'head-moved';
  return pull.state === 'open' ? null : 'closed';
}

/** The oldest first, from this page on. */
function listComments({ api, repository }: GitHub, pullNumber: number, page: number): Promise<IssueComment[]> {
  return api.paginate(api.issues.listComments, { ...repository, issue_number: pullNumber, per_page: PAGE_SIZE, page });
}

/** GitHub can save a comment and still answer 502, and a newer run can write meanwhile. So a retry must read first. */
function mayHaveBeenSaved(error: unknown): boolean {
  const { request } = error as { request?: { method: string; url: string } };
  const isWrite = request?.method === 'PATCH' || (request?.method === 'POST' && request.url.endsWith('/comments'));
  return isWrite && (statusOf(error) ?? 500) >= 500;
}

/** The first line of the comment. */
function markerOf(key: string): string {
  return `<!-- ${key} -->`;
}

function joinParts(key: string, { review, benchmark }: CommentParts): string {
  return `${markerOf(key)}\n${review}${benchmark && DIVIDER + benchmark}`;
}

function splitParts(key: string, body: string): CommentParts {
  // An edit in the browser turns the line ends into CRLF.
  const content = body.replaceAll('\r\n', '\n').slice(markerOf(key).length + 1);
  const [review = '', benchmark = ''] = content.split(DIVIDER);
  return { review, benchmark };
}

function withStamp(text: string, { run, headCommit }: PartStamp): string {
  return `${text}\n\n<!-- skilldelta: ${run.isRerun ? 're-run' : 'run'} ${run.id} at ${run.startedAt} of ${headCommit} -->`;
}

function withoutStamp(part: string): string {
  return part.replace(STAMP, '');
}

function stampOf(part: string): PartStamp | null {
  const [, kind, id, startedAt, headCommit] = STAMP.exec(part) ?? [];
  if (headCommit === undefined) return null;
  return { run: { id: Number(id), isRerun: kind === 're-run', startedAt: Number(startedAt) }, headCommit };
}
