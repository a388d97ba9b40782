import { CONTRIBUTOR, HARMLESS_CHANGE, skillFiles, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();
const LABEL = 'skilldelta:waive';

/** Breaks a skill, and waives the blocker in the same change. */
function waivedBreak(name) {
  const extra = '<!-- skilldelta-waive-file phantom-tooling: The installer adds the script. -->\n\n';
  return { ...skillFiles(name, { extra }), [`skills/${name}/scripts/total.py`]: null };
}

async function blockers(pull, options) {
  const { outputs } = await pull.run({ inputs: { artifact: 'false' }, ...options });
  return Number(outputs.blockers);
}

test('the label approves a waiver until it is removed, through whatever else happens', async () => {
  const pull = await open(waivedBreak('expenses'));
  const opened = pull.event;
  expect(await blockers(pull)).toBe(1);
  expect(pull.comment).toContain(LABEL);

  const labelled = pull.label(LABEL);
  expect(await blockers(pull)).toBe(0);
  expect(pull.comment).not.toContain('❌');
  expect(await blockers(pull, { event: opened, attempt: 2 })).toBe(0);
  for (const happen of [() => pull.label('docs'), () => pull.unlabel('docs'), () => pull.happen('reopened')]) {
    happen();
    expect(await blockers(pull)).toBe(0);
    expect(pull.github.requests.length).toBeLessThanOrEqual(10);
  }

  pull.unlabel(LABEL);
  expect(await blockers(pull)).toBe(1);
  expect(await blockers(pull, { event: labelled, attempt: 2 })).toBe(1);
});

test("on a fork's token, the label covers what was there and no later push", async () => {
  const pull = await open(waivedBreak('expenses'), { fork: true, shallow: true });
  pull.label(LABEL);
  pull.push({ 'README.md': '# Our skills\n' });
  expect(await blockers(pull)).toBe(0);
  pull.push(waivedBreak('invoices'));
  expect(await blockers(pull)).toBe(1);
  pull.label('docs');
  expect(await blockers(pull)).toBe(1);
  pull.unlabel(LABEL);
  pull.label(LABEL);
  pull.happen('reopened', { actor: CONTRIBUTOR });
  expect(await blockers(pull)).toBe(0);
});

test('a merge queue honours the label of its pull request, and no later push', async () => {
  const pull = await open(waivedBreak('expenses'), { shallow: true });
  pull.enqueue();
  expect(await blockers(pull)).toBe(1);
  pull.label(LABEL);
  pull.enqueue();
  expect(await blockers(pull)).toBe(0);
  pull.push(waivedBreak('invoices'));
  pull.enqueue();
  expect(await blockers(pull)).toBe(1);
});

test('a waiver that is pushed to a branch needs no label', async () => {
  const pull = await open(waivedBreak('expenses'));
  const payload = { ref: 'refs/heads/main', before: pull.github.pull.base.sha };
  expect(await blockers(pull, { event: { eventName: 'push', payload, commit: pull.head } })).toBe(0);
});

test('a label that started no run covers nothing, whoever starts the next', async () => {
  const pull = await open(HARMLESS_CHANGE);
  pull.label(LABEL, { startsRun: false });
  pull.push(waivedBreak('expenses'));
  expect(await blockers(pull)).toBe(1);
  pull.label('docs');
  expect(await blockers(pull)).toBe(1);
  expect(pull.comment).toContain('remove the label and set it again');
});

test("another fork's branch of the same name is not taken for this one", async () => {
  const pull = await open(waivedBreak('expenses'), { fork: true });
  pull.label(LABEL);
  const run = pull.github.workflowRuns.at(-1);
  pull.github.workflowRuns.push({ ...run, id: 0, head_sha: 'f'.repeat(40), head_repository: { id: 300 } });
  pull.happen('reopened');
  expect(await blockers(pull)).toBe(0);
});

test('without `actions: read` the label counts only in its own run, and the summary says so', async () => {
  const pull = await open(waivedBreak('expenses'));
  pull.label(LABEL);
  expect(await blockers(pull, { token: 'minimal' })).toBe(0);
  pull.happen('reopened');
  const result = await pull.run({ token: 'minimal' });
  expect(result.exitCode).toBe(1);
  expect(result.summary).toMatch(/actions: read.*set it again/);
});

test('nothing is looked up without the label', async () => {
  const pull = await open(waivedBreak('expenses'));
  pull.label('docs');
  await pull.run();
  expect(pull.github.requests.filter((route) => /events|\/runs/.test(route))).toEqual([]);
});

test('a run that starts late uses the current labels, and not those in its event', async () => {
  const pull = await open(waivedBreak('expenses'));
  const [opened, labelled, other] = [pull.event, pull.label(LABEL), pull.label('docs')];
  expect(await blockers(pull, { event: opened })).toBe(0);
  pull.unlabel(LABEL);
  expect(await blockers(pull, { event: labelled })).toBe(1);
  expect(await blockers(pull, { event: other })).toBe(1);
});

test("labels that cannot be read approve nothing, unless the token may never read them and the run is the label's", async () => {
  const pull = await open(waivedBreak('expenses'));
  const fault = { on: /^GET .*\/pulls\/7$/, status: 403, message: 'API rate limit exceeded' };
  pull.github.faults.push(fault);
  expect((await pull.run()).summary).not.toContain('labels could not be read');
  pull.label(LABEL);
  expect(await pull.run()).toMatchObject({ exitCode: 1, summary: expect.stringContaining('labels could not be read') });
  fault.message = 'Resource not accessible by integration';
  expect(await blockers(pull)).toBe(0);
});
