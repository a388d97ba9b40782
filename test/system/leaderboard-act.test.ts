import { act, shippedWorkflow } from '../support/act.js';
import { filesOf, serve, WORDS } from '../support/benchmark.js';
import { useMainBranches } from '../support/main-branch.js';

const start = useMainBranches();

test('the shipped workflow benchmarks on a schedule, saves the history and hands the site to Pages', async () => {
  const server = await serve();
  const skill = Object.entries(filesOf(WORDS)).map(([file, text]) => [`skills/demo/${file}`, text]);
  const config = 'benchmark:\n  sandbox: { kind: none }\n';
  const main = await start({ ...Object.fromEntries(skill), '.skilldelta.yml': config });
  main.schedule();
  const { exitCode, jobs, log } = await act(shippedWorkflow('leaderboard'), main, {
    token: 'keeper',
    secrets: { OPENAI_API_KEY: 'sesame' },
    vars: { SKILLDELTA_MODEL: 'small', OPENAI_BASE_URL: server.url },
    servers: [server],
    standIns: {
      'actions/upload-pages-artifact@v5': 'cd "${{ inputs.path }}" && ls index.html && cat leaderboard.md',
      'actions/deploy-pages@v5': 'echo "deployed ${{ inputs.artifact_name }}"',
    },
  });
  expect(exitCode === 0 ? jobs : log).toEqual({ leaderboard: 'success', deploy: 'success' });
  expect(log).toMatch(/\| 1 \| `demo` \|.*0% → 100%/);
  expect(log).toContain('deployed github-pages-1');
  expect(log).not.toContain('::warning');
  expect(main.origin.stored().map((file) => file.split('/')[0])).toEqual([
    'benchmarks',
    'runs',
    'scores',
    'skilldelta-history.md',
  ]);
}, 120_000);
