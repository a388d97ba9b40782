import { BREAKING_CHANGE, changesIn, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests({ shallow: true });
const EVERY_SKILL = { 'skills/expenses': null, 'skills/invoices': null };
const ONLY_EXPENSES = { 'skills/expenses': 'changed' };
const NO_COMMIT = '0'.repeat(40);

function pushOf(pull, ref, before) {
  return { eventName: 'push', payload: { ref, before, repository: { default_branch: 'main' } }, commit: pull.head };
}

test('a merge queue compares with its own base, and posts no comment', async () => {
  const pull = await open(BREAKING_CHANGE);
  const ahead = pull.origin.commit('main', { 'skills/invoices/notes.md': 'Pay within a month.\n' });
  const { commit } = pull.enqueue();
  const result = await pull.run();
  expect(result).toMatchObject({ exitCode: 1, warnings: [], report: { base: { commit: ahead } } });
  expect(changesIn(result)).toEqual(ONLY_EXPENSES);
  expect(pull.github).toMatchObject({ comments: [], checkRuns: [{ head_sha: commit }] });
});

test.each([
  ['to a branch compares with the commit before', 'refs/heads/topic', 'main', ONLY_EXPENSES],
  ['of a new branch compares with the default branch', 'refs/heads/topic', null, ONLY_EXPENSES],
  ['that creates the default branch checks every skill', 'refs/heads/main', null, EVERY_SKILL],
])('a push %s', async (_, ref, before, changes) => {
  const pull = await open(HARMLESS_CHANGE);
  pull.push({ 'README.md': '# Our skills\n' });
  const event = pushOf(pull, ref, before ? pull.origin.git('rev-parse', before) : NO_COMMIT);
  expect(changesIn(await pull.run({ event }))).toEqual(changes);
  expect(pull.github.comments).toEqual([]);
});

test('a manual run checks every skill of the checkout', async () => {
  const pull = await open(BREAKING_CHANGE);
  const event = { eventName: 'workflow_dispatch', payload: {}, commit: pull.origin.git('rev-parse', 'main') };
  const result = await pull.run({ event, workspace: pull.origin.checkOut('topic') });
  expect(result.report).toMatchObject({ head: { commit: pull.head }, base: null });
  expect(changesIn(result)).toEqual(EVERY_SKILL);
});

test('`mode` overrides the event, where the event allows it', async () => {
  const pull = await open(HARMLESS_CHANGE);
  expect(changesIn(await pull.run({ inputs: { mode: 'all' } }))).toEqual(EVERY_SKILL);
  const event = { eventName: 'schedule', payload: {}, commit: pull.head };
  expect((await pull.run({ event, inputs: { mode: 'changes' } })).errors).toEqual([expect.stringContaining('`all`')]);
});

test('a wrong input fails the job before any request, and the summary says why', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const result = await pull.run({ inputs: { report_only: 'true' } });
  const message = 'There is no input `report_only`. Did you mean `report-only`?';
  expect(result).toMatchObject({ exitCode: 1, errors: [message], summary: expect.stringContaining(message) });
  expect(pull.github.requests).toEqual([]);
});

test('a path with no skill is an error, not a pass', async () => {
  const pull = await open(BREAKING_CHANGE);
  expect(await pull.run({ inputs: { paths: 'skils' } })).toMatchObject({
    exitCode: 1,
    errors: [expect.stringContaining('`skils`')],
  });
});

test('a field that is missing in the payload is named', async () => {
  const pull = await open(HARMLESS_CHANGE);
  delete pull.event.payload.pull_request.number;
  expect((await pull.run()).errors).toEqual([expect.stringContaining('`pull_request.number`')]);
});
