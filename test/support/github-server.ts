// Stands in for GitHub's API and artifact service, with their limits and permissions. It imports nothing of the
// project's, so that Node 24 can run it as it is inside the network namespace of the act test.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const READ = ['contents: read', 'pull-requests: read', 'actions: read'];
const WRITE = [...READ, 'pull-requests: write', 'checks: write'];

export const TOKENS = {
  workflow: { login: 'github-actions[bot]', permissions: WRITE },
  fork: { login: 'github-actions[bot]', permissions: READ },
  minimal: { login: 'github-actions[bot]', permissions: ['contents: read', 'pull-requests: read'] },
  app: { login: 'acme-ci[bot]', permissions: WRITE },
  // Only an app can create a check run.
  personal: { login: 'maintainer', permissions: [...READ, 'pull-requests: write'] },
};

const ARTIFACT_SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService';

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function demand(condition, status, message) {
  if (!condition) throw new Refusal(status, message);
}

export class GitHubServer {
  pull = null;
  comments = [];
  issueEvents = [];
  workflowRuns = [];
  checkRuns = [];
  artifacts = [];
  /** Each API request, as `METHOD /path`. The artifact service has no rate limit, and is left out. */
  requests = [];
  /** `{ on, status }` or `{ on, hang: true }`. `times` ends a fault, and `afterwards` lets the request take effect. */
  faults = [];
  /** The answer waits for what this returns. */
  onRequest = () => {};
  /** Each `(url, bytes, request, response)` may take a request for the results service, by returning true. */
  services = [];

  #commentCount = 0;
  #server = createServer((request, response) => this.#answer(request, response));

  #routes = [
    [/^GET .*\/pulls\/(\d+)$/, 'pull-requests: read', ({ id }) => this.#pull(id)],
    [/^GET .*\/issues\/(\d+)\/comments$/, 'pull-requests: read', (call) => page(this.comments, call)],
    [/^POST .*\/issues\/(\d+)\/comments$/, 'pull-requests: write', (call) => this.#createComment(call)],
    [/^PATCH .*\/issues\/comments\/(\d+)$/, 'pull-requests: write', (call) => this.#updateComment(call)],
    [/^DELETE .*\/issues\/comments\/(\d+)$/, 'pull-requests: write', (call) => this.#deleteComment(call)],
    [/^GET .*\/issues\/(\d+)\/events$/, 'pull-requests: read', (call) => page(this.issueEvents, call)],
    [/^GET .*\/actions\/runs$/, 'actions: read', (call) => this.#listRuns(call)],
    [/^GET .*\/actions\/runs\/(\d+)$/, 'actions: read', ({ id }) => this.#run(id)],
    [/^POST .*\/check-runs$/, 'checks: write', (call) => this.#createCheckRun(call)],
    [/^POST \/graphql$/, 'contents: read', ({ login }) => ({ data: { viewer: { login } } })],
  ];

  /** Adds routes, each `[pattern, permission, handle]`, for a part of the API that few tests need. */
  serve(...routes) {
    this.#routes.unshift(...routes);
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  stop() {
    this.#server.closeAllConnections();
    return new Promise((resolve) => this.#server.close(resolve));
  }

  /** The variables with which a runner points a step at these services. Names of artifacts are unique in a run. */
  environment(runId = 1, event = 'push') {
    const claims = Buffer.from(JSON.stringify({ scp: `Actions.Results:${runId}:job`, event })).toString('base64url');
    return { GITHUB_API_URL: this.url, ACTIONS_RESULTS_URL: this.url, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.` };
  }

  addComment(login, body) {
    const comment = { id: ++this.#commentCount, user: { login }, body };
    this.comments.push(comment);
    return comment;
  }

  async #answer(request, response) {
    const url = new URL(request.url, this.url);
    const route = `${request.method} ${url.pathname}`;
    const bytes = await buffer(request);
    const isApi = !/^\/(twirp|blobs)\//.test(url.pathname);
    if (isApi) this.requests.push(route);
    await this.onRequest(route);
    const fault = this.faults.find(({ on, times = Infinity }) => on.test(route) && times > 0);
    if (fault?.times) fault.times--;
    if (fault?.hang) return;
    if (!isApi && !fault && this.services.some((take) => take(url, bytes, request, response))) return;

    response.setHeader('content-type', 'application/json');
    try {
      demand(!fault || fault.afterwards, fault?.status, fault?.message ?? 'Fault');
      const reply = isApi ? this.#callApi(route, url, bytes, request, response) : this.#callArtifacts(url, bytes);
      demand(!fault, fault?.status, 'Fault');
      const creates = request.method === 'PUT' || (request.method === 'POST' && url.pathname.startsWith('/repos/'));
      response.writeHead(response.hasHeader('location') ? 302 : creates ? 201 : 200).end(JSON.stringify(reply));
    } catch (error) {
      response.writeHead(error.status ?? 500).end(JSON.stringify({ message: error.message, msg: error.message }));
    }
  }

  #callApi(route, url, bytes, request, response) {
    const token = TOKENS[request.headers.authorization?.replace(/^(token|bearer) /i, '')];
    demand(token, 401, 'Bad credentials');
    const [pattern, permission, handle] = this.#routes.find(([pattern]) => pattern.test(route)) ?? [];
    demand(pattern && /^\/(repos\/acme\/skills\/|graphql)/.test(url.pathname), 404, 'Not Found');
    demand(token.permissions.includes(permission), 403, 'Resource not accessible by integration');
    const body = bytes.length > 0 ? JSON.parse(bytes) : {};
    return handle({ id: Number(pattern.exec(route)[1]), url, body, ...token, response });
  }

  #pull(number) {
    demand(this.pull?.number === number, 404, 'Not Found');
    return this.pull;
  }

  #createComment({ id, body, login }) {
    this.#pull(id);
    return this.addComment(login, validComment(body.body));
  }

  /** As on GitHub, a token that may write can edit anyone's comment. */
  #updateComment({ id, body }) {
    const comment = this.comments.find((comment) => comment.id === id);
    demand(comment, 404, 'Not Found');
    return Object.assign(comment, { body: validComment(body.body) });
  }

  #deleteComment({ id }) {
    const index = this.comments.findIndex((comment) => comment.id === id);
    demand(index !== -1, 404, 'Not Found');
    return this.comments.splice(index, 1)[0];
  }

  #run(id) {
    const run = this.workflowRuns.find((run) => run.id === id);
    demand(run, 404, 'Not Found');
    return run;
  }

  #listRuns(call) {
    const { event, branch, created, head_sha, status } = Object.fromEntries(call.url.searchParams);
    const [from, to] = created?.split('..').map(Date.parse) ?? [0, Infinity];
    const runs = this.workflowRuns
      .filter(
        (run) =>
          run.event === event &&
          run.head_branch === (branch ?? run.head_branch) &&
          run.head_sha === (head_sha ?? run.head_sha),
      )
      .filter((run) => run.status === (status ?? run.status))
      .filter((run) => Date.parse(run.created_at) >= from && Date.parse(run.created_at) <= to)
      .reverse();
    return { total_count: runs.length, workflow_runs: page(runs, call) };
  }

  #createCheckRun({ body }) {
    const { title, summary, annotations = [] } = body.output;
    demand(body.name && title && /^[0-9a-f]{40}$/.test(body.head_sha), 422, 'Validation Failed');
    demand(Buffer.byteLength(summary) <= 65_535, 422, 'summary exceeds a maximum bytesize of 65535');
    demand(annotations.length <= 50, 422, 'No more than 50 items are allowed');
    for (const { path, start_line, end_line, annotation_level, message } of annotations) {
      const level = ['notice', 'warning', 'failure'].includes(annotation_level);
      demand(path && message && level && start_line >= 1 && end_line >= start_line, 422, 'Validation Failed');
    }
    return { id: this.checkRuns.push(body) };
  }

  #callArtifacts({ pathname }, bytes) {
    if (pathname.startsWith('/blobs/')) {
      // A blob comes in blocks, and then a list of them in XML.
      if (!bytes.toString('latin1', 0, 5).startsWith('<?xml'))
        this.artifacts[pathname.split('/')[3]].blocks.push(bytes);
      return {};
    }
    const { name, workflow_run_backend_id: run } = JSON.parse(bytes);
    const index = this.artifacts.findIndex((artifact) => artifact.name === name && artifact.run === run);
    if (pathname === `${ARTIFACT_SERVICE}/CreateArtifact`) {
      demand(index === -1, 409, 'an artifact with this name already exists on the workflow run');
      const count = this.artifacts.push({ name, run, blocks: [], finalized: false });
      return { ok: true, signed_upload_url: `${this.url}/blobs/container/${count - 1}` };
    }
    demand(pathname === `${ARTIFACT_SERVICE}/FinalizeArtifact` && index !== -1, 404, 'Not Found');
    this.artifacts[index].finalized = true;
    return { ok: true, artifact_id: String(index + 1) };
  }
}

function validComment(body) {
  demand(body, 422, 'Body cannot be blank');
  demand([...body].length <= 65_536, 422, 'Body is too long (maximum is 65536 characters)');
  return body;
}

export function page(items, { url, response }) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100);
  const number = Number(url.searchParams.get('page') ?? 1);
  if (items.length > size * number) {
    const next = new URL(url);
    next.searchParams.set('page', number + 1);
    response.setHeader('link', `<${next}>; rel="next"`);
  }
  return items.slice(size * (number - 1), size * number);
}
