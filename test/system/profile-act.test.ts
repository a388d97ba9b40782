import { act, shippedWorkflow } from '../support/act.js';
import { serve } from '../support/benchmark.js';
import { solver } from '../support/profile-agent.js';
import { NO_SANDBOX } from '../support/profile.js';
import { useReleases } from '../support/release.js';
import { skillMd } from '../support/skills.js';

const newRepository = useReleases();

test('the shipped workflow profiles on a schedule, keeps the result and deploys the chart', async () => {
  const config = JSON.stringify({ benchmark: NO_SANDBOX, profile: { mode: 'quick' } });
  const { origin, github } = await newRepository({ '.skilldelta.yml': config, 'skills/demo/SKILL.md': skillMd() });
  const model = await serve(solver);
  const event = { eventName: 'schedule', payload: { schedule: '47 5 * * 1' }, commit: origin.git('rev-parse', 'main') };
  const { jobs, log } = await act(
    shippedWorkflow('profile'),
    { origin, github, event },
    {
      servers: [model],
      secrets: { OPENAI_API_KEY: 'test-key' },
      vars: { SKILLDELTA_MODEL: 'model', OPENAI_BASE_URL: model.url },
      standIns: {
        'actions/upload-pages-artifact@v5': 'echo "uploaded $(ls "${{ inputs.path }}" | grep profile)"',
        'actions/deploy-pages@v5': 'echo deployed',
      },
    },
  );
  expect({ jobs, log }).toEqual({
    jobs: { profile: 'success', deploy: 'success' },
    log: expect.stringContaining('uploaded profile.html'),
  });
  expect(origin.stored('profiles')).toHaveLength(1);
});
