import { act, shippedWorkflow } from '../support/act.js';
import { serve, WORDS } from '../support/benchmark.js';
import { demoFiles, useBot } from '../support/bot.js';

const open = useBot();

test('the shipped workflows comment on a fork and obey `bench`, and start no job for other comments', async () => {
  const base = { ...demoFiles(WORDS), '.skilldelta.yml': 'benchmark: { retries: 0, sandbox: { kind: none } }\n' };
  const { pull, bot } = await open(demoFiles(['nothing']), { base, fork: true });
  const model = await serve();
  bot.publish();
  const run = (name, event) =>
    act(
      shippedWorkflow(name),
      { origin: pull.origin, github: pull.github, event: { ...event, commit: pull.github.pull.base.sha } },
      {
        token: name,
        env: bot.redirection,
        servers: [model],
        secrets: { OPENAI_API_KEY: 'key-of-the-test' },
        vars: { SKILLDELTA_MODEL: 'model', OPENAI_BASE_URL: model.url },
      },
    );

  expect(await run('comment', bot.checkEnded())).toMatchObject({ jobs: { comment: 'success' } });
  expect(bot.comment).toContain('`demo`');
  expect((await run('commands', bot.say('Looks good.'))).jobs).toEqual({});
  expect(model.requests).toEqual([]);
  expect(await run('commands', bot.say('/skilldelta bench'))).toMatchObject({ jobs: { command: 'success' } });
  expect(bot.statuses.map(({ state }) => state)).toEqual(['pending', 'failure']);
});
