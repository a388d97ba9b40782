import { readFileSync } from 'node:fs';
import path from 'node:path';
import { BareOrigin } from './data-branch.js';
import { GitHubServer } from './github-server.js';
import { serveIssues } from './issues.js';
import { runAction } from './runner.js';

/** Returns a function that starts a repository with these files on `main`, which is removed after the test. */
export function useMainBranches() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((main) => main.dispose())));
  return async (files) => {
    const main = new MainBranch(await new GitHubServer().start());
    started.push(main);
    main.push(files);
    return main;
  };
}

/** A repository's default branch, and the events that GitHub sends for it. */
class MainBranch {
  origin = new BareOrigin();
  #runCount = 0;

  constructor(github) {
    this.github = github;
    this.issues = serveIssues(github);
  }

  push(files, branch = 'main') {
    const commit = this.origin.commit(branch, files);
    const before = branch === 'main' && this.event ? this.event.commit : '0'.repeat(40);
    const payload = { ref: `refs/heads/${branch}`, before, repository: { default_branch: 'main' } };
    return (this.event = { eventName: 'push', payload, commit });
  }

  schedule() {
    const commit = this.origin.git('rev-parse', 'main');
    return (this.event = { eventName: 'schedule', payload: { schedule: '23 4 * * *' }, commit });
  }

  async run(inputs = {}, event = this.event) {
    const result = await runAction({
      ...event,
      temporary: this.origin.newFolder('runner'),
      workspace: this.origin.checkOut(event.commit),
      inputs: { 'github-token': 'keeper', ...inputs },
      env: {
        ...this.github.environment(++this.#runCount),
        GITHUB_SERVER_URL: 'http://github.localhost',
        GITHUB_SHA: event.commit,
        GITHUB_REF: event.payload.ref ?? 'refs/heads/main',
        GITHUB_RUN_ID: this.#runCount,
      },
    });
    const read = (file) => readFileSync(path.join(result.outputs.site, file), 'utf8');
    return { ...result, read, board: result.outputs.site ? JSON.parse(read('leaderboard.json')) : null };
  }

  async dispose() {
    await this.github.stop();
    this.origin.remove();
  }
}
