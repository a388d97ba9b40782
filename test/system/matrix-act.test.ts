import { act, shippedWorkflow } from '../support/act.js';
import { BREAKING_CHANGE, skillFiles, usePullRequests } from '../support/pull-request.js';
import { forMatrix } from '../support/shards.js';

const open = usePullRequests();
const WORKFLOW = shippedWorkflow('matrix');
const EDIT = skillFiles('invoices', { extra: 'Amounts are in euros.\n\n' });

test('the shipped matrix spreads two skills over two jobs, and the last job has the verdict', async () => {
  const pull = forMatrix(await open({ ...BREAKING_CHANGE, ...EDIT }));
  const { jobs } = await act(WORKFLOW, pull);
  expect(jobs).toEqual({ plan: 'success', 'shard 1/2': 'success', 'shard 2/2': 'success', skilldelta: 'failure' });
  expect(pull.comment).toMatch(/❌ Blocked.*expenses[^]*invoices/);
});

test('it passes with an empty matrix', async () => {
  const { exitCode, jobs } = await act(WORKFLOW, forMatrix(await open({ 'README.md': '# Our skills\n' })));
  expect({ exitCode, jobs }).toEqual({ exitCode: 0, jobs: { plan: 'success', skilldelta: 'success' } });
});

test('its last job still runs, and fails, after a shard has failed', async () => {
  const pull = forMatrix(await open(EDIT));
  pull.github.faults.push({ on: /CreateArtifact/, status: 403, times: 1 });
  expect((await act(WORKFLOW, pull)).jobs).toEqual({ plan: 'success', 'shard 1/1': 'failure', skilldelta: 'failure' });
  expect(pull.comment).toContain('❌ Could not finish');
});
