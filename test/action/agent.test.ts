import { CONFIG, HALF_TAUGHT, HARMFUL, SKILL } from '../support/benchmark-repository.js';
import { serve } from '../support/benchmark.js';
import { usePullRequests } from '../support/pull-request.js';

const openPullRequest = usePullRequests();

async function runWithAgent(edits, { fork = false, agent = 'codex', base = {} } = {}) {
  const pull = await openPullRequest(edits, { base: { ...HALF_TAUGHT, ...base }, fork });
  const model = await serve();
  const inputs = { benchmark: 'true', triggers: 'false', cache: 'false', artifact: 'false', model: 'm', agent };
  const result = await pull.run({ inputs: { ...inputs, 'api-key': 'key', 'base-url': model.url } });
  return { ...result, requests: model.requests };
}

test("an agent CLI is refused a fork's code, even where the workflow has the key", async () => {
  const { exitCode, report, requests } = await runWithAgent(HARMFUL, { fork: true });
  expect([exitCode, requests]).toEqual([0, []]);
  expect(report.skills[0].benchmark).toMatchObject({
    verdict: 'skipped',
    reason: expect.stringContaining("fork's code"),
  });
});

test('a new description is reason to run an agent CLI, which never runs outside a sandbox', async () => {
  const { exitCode, log } = await runWithAgent({
    [SKILL]: HALF_TAUGHT[SKILL].replace('description: ', 'description: Now '),
  });
  expect(exitCode).toBe(1);
  expect(log).toContain('An agent CLI runs only in a sandbox.');
});

test('config alone cannot turn one on', async () => {
  const base = { '.skilldelta.yml': `${CONFIG}  agent:\n    command: { program: sh, run: 'exit 1' }\n` };
  const { report } = await runWithAgent(HARMFUL, { agent: '', base });
  expect(report.skills[0].benchmark.verdict).toBe('regressed');
});
