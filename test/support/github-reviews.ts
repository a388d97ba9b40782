import { demand, TOKENS } from './github-server.js';

TOKENS.pusher = { ...TOKENS.workflow, permissions: [...TOKENS.workflow.permissions, 'contents: write'] };

/** Adds reviews and their threads to a GitHub server. `diffOf(commit)` is the pull request's patch at that head. */
export function serveReviews(github, diffOf) {
  const [reviews, threads] = [[], []];
  let threadCount = 0;

  function createReview({ body, login }) {
    demand(body.event === 'COMMENT' && body.body, 422, 'Validation Failed');
    const shown = linesShown(diffOf(body.commit_id));
    // One wrong comment fails them all.
    for (const { path, line, side } of body.comments) {
      demand(
        side === 'RIGHT' && shown.has(`${path}:${line}`),
        422,
        'Pull request review thread line must be part of the diff',
      );
    }
    for (const comment of body.comments) {
      threads.push({ ...comment, id: `T${threadCount++}`, login, text: shown.get(`${comment.path}:${comment.line}`) });
    }
    return { id: reviews.push(body) };
  }

  function listThreads({ cursor }, login) {
    const start = Number(cursor ?? 0);
    const nodes = threads.slice(start, start + 100).map(({ id, path, body, isResolved = false, login: author }) => ({
      id,
      path,
      isResolved,
      viewerCanResolve: true,
      comments: { nodes: [{ id: `C${id}`, body, viewerDidAuthor: author === login }] },
    }));
    const pageInfo = { hasNextPage: threads.length > start + 100, endCursor: String(start + 100) };
    const { head, state } = github.pull;
    return { pullRequest: { headRefOid: head.sha, state: state.toUpperCase(), reviewThreads: { pageInfo, nodes } } };
  }

  /** A refused step answers 200 with an error, and the others take effect. */
  function mutate({ query, variables }, permissions) {
    const errors = [];
    for (const [, alias, field, name] of query.matchAll(/(\w+): (\w+)\(input: \$(\w+)\)/g)) {
      const { threadId, pullRequestReviewCommentId, id: deleted, body } = variables[name];
      const resolves = field === 'resolveReviewThread';
      if (!permissions.includes(resolves ? 'contents: write' : 'pull-requests: write')) {
        errors.push({ type: 'FORBIDDEN', path: [alias], message: 'Resource not accessible by integration' });
      } else if (field === 'deletePullRequestReviewComment') {
        const index = threads.findIndex(({ id }) => `C${id}` === deleted);
        if (index === -1) errors.push({ type: 'NOT_FOUND', path: [alias], message: 'Could not resolve to a node' });
        else threads.splice(index, 1);
      } else if (resolves) threads.find(({ id }) => id === threadId).isResolved = true;
      else threads.find(({ id }) => `C${id}` === pullRequestReviewCommentId).body = body;
    }
    return { data: {}, ...(errors.length > 0 && { errors }) };
  }

  function graphql({ body, login, permissions }) {
    if (body.query.startsWith('mutation')) return mutate(body, permissions);
    const repository = body.query.includes('reviewThreads') ? listThreads(body.variables, login) : undefined;
    return { data: { viewer: { login }, repository } };
  }

  github.serve(
    [/^POST .*\/pulls\/(\d+)\/reviews$/, 'pull-requests: write', createReview],
    [/^POST \/graphql$/, 'contents: read', graphql],
  );
  return { reviews, threads };
}

/** The text of each `path:line` on the right side of a patch. */
function linesShown(patch) {
  const shown = new Map();
  let [path, line] = [null, null];
  for (const row of patch.split('\n')) {
    if (row.startsWith('diff --git')) line = null;
    else if (line === null && row.startsWith('+++ b/')) path = row.slice('+++ b/'.length).trimEnd();
    else if (line === null && row.startsWith('+++ "b/')) path = JSON.parse(row.slice('+++ '.length)).slice('b/'.length);
    else if (row.startsWith('@@')) line = Number(/\+(\d+)/.exec(row)[1]);
    else if (line !== null && /^[ +]/.test(row)) shown.set(`${path}:${line++}`, row.slice(1));
  }
  return shown;
}
