import { useBareOrigins } from './data-branch.js';
import { GitHubServer } from './github-server.js';
import { skillAt } from './review.js';
import { runAction } from './runner.js';

/** Has a blocker even with no base to compare with. */
export const BROKEN_SKILL = skillAt('skills/expenses', { extra: 'Run `python {baseDir}/scripts/gone.py` first.' });

/** Returns a function that makes a repository with these files on `main`, to be tagged and put through the Action. */
export function useReleases() {
  const newOrigin = useBareOrigins();
  const servers = [];
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));
  return async (files) => {
    const [origin, github] = [newOrigin(files), await new GitHubServer().start()];
    servers.push(github);
    let runId = 0;
    const release = {
      origin,
      github,
      /** The push of a tag on what `main` is now. */
      get event() {
        const payload = { ref: 'refs/tags/v1.0.0', before: '0'.repeat(40) };
        return { eventName: 'push', payload, commit: origin.git('rev-parse', 'main') };
      },
      run({ inputs, env, event = release.event } = {}) {
        return runAction({
          ...event,
          temporary: origin.newFolder('runner'),
          workspace: origin.checkOut(event.commit),
          inputs: { 'github-token': 'minimal', ...inputs },
          env: {
            ...github.environment(++runId),
            GITHUB_SERVER_URL: 'http://github.localhost',
            GITHUB_SHA: event.commit,
            GITHUB_RUN_ID: runId,
            ...env,
          },
        });
      },
    };
    return release;
  };
}
