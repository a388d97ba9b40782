import { serveReviews } from './github-reviews.js';
import { GitHubServer } from './github-server.js';
import { Origin } from './origin.js';
import { runAction } from './runner.js';
import { skillMd } from './skills.js';

export const MAINTAINER = { id: 1, login: 'maintainer' };
export const CONTRIBUTOR = { id: 2, login: 'contributor' };
const [HOME_REPOSITORY, FORK] = [
  { id: 100, full_name: 'acme/skills', owner: { login: 'acme' } },
  { id: 200, full_name: 'contributor/skills', owner: CONTRIBUTOR },
];
const NUMBER = 7;
const CHECK_WORKFLOW = '.github/workflows/check.yml';

/** A valid skill that runs a script. Deleting the script is a blocker. */
export function skillFiles(name, { folder = `skills/${name}`, extra = '' } = {}) {
  return {
    [`${folder}/SKILL.md`]: skillMd({
      name,
      extra: `## Script\n\n${extra}Run \`python scripts/total.py\` on the file.`,
    }),
    [`${folder}/scripts/total.py`]: `"""Adds up the amounts for ${name}."""\n\nprint(sum([1, 2]))\n`,
  };
}

export const BASE_FILES = { 'README.md': '# Skills\n', ...skillFiles('expenses'), ...skillFiles('invoices') };
export const BREAKING_CHANGE = { 'skills/expenses/scripts/total.py': null };
export const HARMLESS_CHANGE = skillFiles('expenses', { extra: 'Amounts are in euros.\n\n' });

/**
 * Returns a function that opens a pull request, which is removed after the test. With `shallow`, the Action runs on the
 * checkout that actions/checkout makes by default, and must fetch the commits that it needs. That takes twice as long.
 */
export function usePullRequests(defaults = {}) {
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((pull) => pull.dispose())));
  return async (files, options = {}) => {
    const pull = new PullRequest(await new GitHubServer().start(), { ...defaults, ...options });
    opened.push(pull);
    pull.push(files);
    return pull;
  };
}

/** A pull request from `topic` to `main`. Each thing done to it leaves the records and the event that GitHub would. */
export class PullRequest {
  origin = new Origin();
  #time = Date.parse('2030-01-01T00:00:00Z');
  #runCount = 0;

  constructor(github, { base = BASE_FILES, fork = false, shallow = false }) {
    this.shallow = shallow;
    this.github = github;
    this.token = fork ? 'fork' : 'workflow';
    const diffOf = (commit) => this.origin.git('-c', 'core.quotePath=false', 'diff', `main...${commit}`);
    Object.assign(this, serveReviews(github, diffOf));
    github.pull = {
      number: NUMBER,
      state: 'open',
      labels: [],
      user: CONTRIBUTOR,
      head: { ref: 'topic', sha: null, repo: fork ? FORK : HOME_REPOSITORY },
      base: { ref: 'main', sha: this.origin.commit('main', base), repo: HOME_REPOSITORY },
    };
  }

  get head() {
    return this.github.pull.head.sha;
  }

  get comment() {
    expect(this.github.comments).toHaveLength(1);
    return this.github.comments[0].body;
  }

  push(files, options) {
    const action = this.head === null ? 'opened' : 'synchronize';
    this.github.pull.head.sha = this.origin.commit('topic', files);
    this.origin.git('update-ref', `refs/pull/${NUMBER}/head`, this.head);
    return this.happen(action, { actor: CONTRIBUTOR, ...options });
  }

  label(name, options) {
    this.github.pull.labels.push({ name });
    return this.happen('labeled', { label: { name }, ...options });
  }

  unlabel(name) {
    this.github.pull.labels = this.github.pull.labels.filter((label) => label.name !== name);
    return this.happen('unlabeled', { label: { name } });
  }

  /** Ten seconds pass between any two things. Returns a function from a delay to a time after this moment. */
  tick() {
    const time = (this.#time += 10_000);
    return (delay = 0) => new Date(time + delay).toISOString();
  }

  /** `startsRun` is false under `[skip ci]` or with a merge conflict. */
  happen(action, { actor = MAINTAINER, label, startsRun = true } = {}) {
    const { pull, issueEvents, workflowRuns } = this.github;
    const now = this.tick();
    if (label) issueEvents.push({ event: action, label, actor, created_at: now() });
    if (startsRun) {
      const head = { head_sha: this.head, head_branch: pull.head.ref, head_repository: pull.head.repo };
      const run = { id: 1000 + workflowRuns.length, name: 'skilldelta', path: CHECK_WORKFLOW, run_attempt: 1 };
      workflowRuns.push({ ...run, status: 'completed', event: 'pull_request', actor, created_at: now(2000), ...head });
    }
    const commit = this.origin.merge('main', 'topic', `refs/pull/${NUMBER}/merge`);
    const payload = structuredClone({ action, label, pull_request: pull, sender: actor });
    return (this.event = { eventName: 'pull_request', payload, commit });
  }

  enqueue() {
    const base_sha = this.origin.git('rev-parse', 'main');
    const head_ref = `refs/heads/gh-readonly-queue/main/pr-${NUMBER}-${base_sha}`;
    const head_sha = this.origin.merge('main', 'topic', head_ref);
    const merge_group = { base_sha, base_ref: 'refs/heads/main', head_sha, head_ref };
    return (this.event = { eventName: 'merge_group', payload: { merge_group }, commit: head_sha });
  }

  /** Runs the Action for the last event. */
  run({ event = this.event, workspace, token = this.token, inputs, attempt = 1, runId = ++this.#runCount, env } = {}) {
    this.github.requests.length = 0;
    return runAction({
      ...event,
      temporary: this.origin.newFolder('runner'),
      workspace:
        workspace ?? (this.shallow ? this.origin.checkOut(event.commit) : this.origin.checkOutShared(event.commit)),
      inputs: { 'github-token': token, ...inputs },
      env: {
        ...this.github.environment(runId, event.eventName),
        // Only ever part of a link. The artifact client takes any other local name for Enterprise Server.
        GITHUB_SERVER_URL: 'http://github.localhost',
        GITHUB_SHA: event.commit,
        GITHUB_WORKFLOW_REF: `acme/skills/${CHECK_WORKFLOW}@refs/pull/${NUMBER}/merge`,
        GITHUB_RUN_ID: runId,
        GITHUB_RUN_ATTEMPT: attempt,
        ...env,
      },
    });
  }

  async dispose() {
    await this.github.stop();
    this.origin.remove();
  }
}

/** Each reviewed skill's change, by its path. */
export function changesIn({ report }) {
  return Object.fromEntries(report.skills.map(({ path, change }) => [path, change]));
}
