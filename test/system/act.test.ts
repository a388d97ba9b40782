import { act, shippedWorkflow } from '../support/act.js';
import { BASE_FILES, BREAKING_CHANGE, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();
const WORKFLOW = shippedWorkflow('skilldelta');

test('the shipped workflow blocks a broken skill, and passes once it is fixed', async () => {
  const pull = await open(BREAKING_CHANGE);
  const broken = await act(WORKFLOW, pull);
  expect(broken.log).toContain('phantom-tooling');
  expect(broken.log).not.toContain('::warning title=skilldelta');
  expect(broken).toMatchObject({ exitCode: 1, jobs: { skilldelta: 'failure' } });
  expect(pull.github.checkRuns).toMatchObject([{ conclusion: 'failure' }]);
  expect(pull.github.artifacts).toMatchObject([{ name: 'skilldelta', finalized: true }]);
  expect(pull.comment).toMatch(/❌.*expenses/);

  pull.push({ ...BASE_FILES, ...HARMLESS_CHANGE });
  expect(await act(WORKFLOW, pull)).toMatchObject({ exitCode: 0, log: expect.stringContaining('passed=true') });
  expect(pull.comment).toContain('✅');
});

test('the shipped workflow runs in a merge queue', async () => {
  const pull = await open(BREAKING_CHANGE);
  const { commit } = pull.enqueue();
  expect(await act(WORKFLOW, pull)).toMatchObject({ exitCode: 1 });
  expect(pull.github.comments).toEqual([]);
  expect(pull.github.checkRuns).toMatchObject([{ head_sha: commit, conclusion: 'failure' }]);
});
