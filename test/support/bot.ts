import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { filesOf } from './benchmark.js';
import { demand, TOKENS } from './github-server.js';
import { gitScript } from './origin.js';
import { MAINTAINER, usePullRequests } from './pull-request.js';

const COMMENTING = ['contents: read', 'pull-requests: read', 'pull-requests: write', 'actions: read'];
TOKENS.comment = { login: 'github-actions[bot]', permissions: COMMENTING };
TOKENS.commands = { login: 'github-actions[bot]', permissions: [...COMMENTING, 'statuses: write', 'actions: write'] };

export const TRIAGER = { id: 3, login: 'triager' };
const PERMISSIONS = { maintainer: 'write', triager: 'read', contributor: 'none' };

/** `skills/demo` with a suite, teaching the scripted model these words. */
export function demoFiles(words, options) {
  const files = Object.entries(filesOf(words, options));
  return Object.fromEntries(files.map(([file, text]) => [`skills/demo/${file}`, text]));
}

/** As `usePullRequests`, with the workflows that run on the default branch. It gives `{ pull, bot }`. */
export function useBot() {
  const open = usePullRequests();
  return async (files, options) => {
    const pull = await open(files, options);
    return { pull, bot: new Bot(pull) };
  };
}

class Bot {
  statuses = [];
  reruns = [];

  constructor(pull) {
    this.pull = pull;
    this.hub = pull.origin.newFolder('hub');
    const { github } = pull;
    const listPulls = ({ url }) => {
      const { head, state } = github.pull;
      const asked = Object.fromEntries(url.searchParams);
      return asked.state === state && asked.head === `${head.repo.owner.login}:${head.ref}` ? [github.pull] : [];
    };
    const permissionOf = ({ url }) => {
      const permission = PERMISSIONS[url.pathname.split('/').at(-2)];
      demand(permission, 404, 'Not Found');
      return { permission };
    };
    const createStatus = ({ url, body, login }) => {
      demand(body.description.length <= 140, 422, 'description is too long (maximum is 140 characters)');
      return { id: this.statuses.push({ ...body, sha: url.pathname.split('/').at(-1) }), creator: { login } };
    };
    const rerun = ({ id }) => {
      const run = github.workflowRuns.find((run) => run.id === id);
      demand(run.status === 'completed', 403, 'Already running');
      // It ends at once, and fires no `workflow_run`.
      run.run_attempt++;
      this.reruns.push(id);
      return {};
    };
    github.serve(
      [/^GET .*\/pulls$/, 'pull-requests: read', listPulls],
      [/^GET .*\/collaborators\/[^/]+\/permission$/, 'contents: read', permissionOf],
      [/^POST .*\/statuses\/[0-9a-f]{40}$/, 'statuses: write', createStatus],
      [/^GET .*\/commits\/[0-9a-f]{40}\/statuses$/, 'statuses: write', () => this.statuses.toReversed()],
      [/^POST .*\/actions\/runs\/(\d+)\/rerun$/, 'actions: write', rerun],
    );
  }

  /** The comment that holds the review. */
  get comment() {
    const found = this.pull.github.comments.filter(({ body }) => body.startsWith('<!-- skilldelta -->'));
    expect(found).toHaveLength(1);
    return found[0].body;
  }

  get reply() {
    return this.pull.github.comments.at(-1).body;
  }

  /** The event at the end of the last run of the check. */
  checkEnded() {
    const workflow_run = { ...this.pull.github.workflowRuns.at(-1), pull_requests: [] };
    return { eventName: 'workflow_run', payload: { action: 'completed', workflow_run } };
  }

  say(body, user = MAINTAINER) {
    const { github } = this.pull;
    github.addComment(user.login, body);
    const comment = { body, user, created_at: this.pull.tick()(), author_association: 'MEMBER' };
    const issue = { number: github.pull.number, pull_request: { url: `${github.url}/repos/acme/skills/pulls/7` } };
    return { eventName: 'issue_comment', payload: { action: 'created', issue, comment } };
  }

  /** Brings the bare remote up to date. As with a fork, it has the pull request's refs and not its branch. */
  publish() {
    const bare = path.join(this.hub, 'acme', 'skills');
    rmSync(bare, { recursive: true, force: true });
    const script = `
      git init -q --bare --initial-branch=main "$bare"
      git push -q "$bare" main 'refs/heads/skilldelta-*:refs/heads/skilldelta-*' 'refs/pull/*:refs/pull/*'`;
    gitScript(this.pull.origin.folder, script, { bare });
  }

  /** The variables that take git from GitHub's address to the bare remote. */
  get redirection() {
    const setting = `url.${pathToFileURL(this.hub).href}/.insteadOf`;
    return { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: setting, GIT_CONFIG_VALUE_0: 'http://github.localhost/' };
  }

  /** Runs the Action with an empty workspace, as the shipped workflows do. */
  async run(event, { env, ...options } = {}) {
    this.publish();
    const { origin } = this.pull;
    const workspace = origin.newFolder('workspace');
    const result = await this.pull.run({
      event: { ...event, commit: origin.git('rev-parse', 'main') },
      token: event.eventName === 'workflow_run' ? 'comment' : 'commands',
      workspace,
      env: { ...this.redirection, ...env },
      ...options,
    });
    return { ...result, workspace };
  }
}
