// Each label starts a run, so runs for one commit overlap, and end in any order.
import { BASE_FILES, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();
const FILE = 'skills/expenses/SKILL.md';
const TYPO = { [FILE]: BASE_FILES[FILE].replace('total.py', 'Total.py') };
const inputs = { artifact: 'false' };

/** Holds the requests for each route until this many have come, so that all runs have read before any writes. */
function meetAt(github, count, ...patterns) {
  const waiting = new Map(patterns.map((pattern) => [pattern, []]));
  github.onRequest = (route) => {
    const held = waiting.get(patterns.find((pattern) => pattern.test(route)));
    return held && new Promise((resolve) => held.push(resolve) >= count && held.forEach((go) => go()));
  };
}

test("an older run that ends last leaves the newer one's comment and check run, and a re-run does not", async () => {
  const pull = await open(HARMLESS_CHANGE);
  await pull.run({ runId: 2, inputs });
  const newer = pull.comment;
  expect(await pull.run({ runId: 1, inputs })).toMatchObject({ exitCode: 0, warnings: [] });
  expect([pull.comment, pull.github.checkRuns.length]).toEqual([newer, 1]);

  await pull.run({ runId: 1, attempt: 2, inputs });
  expect(pull.comment).toContain('/actions/runs/1)');
  await pull.run({ runId: 3, inputs });
  expect(pull.comment).toContain('/actions/runs/3)');
});

test('a write that failed is not repeated over that of a newer run', async () => {
  const pull = await open(HARMLESS_CHANGE);
  await pull.run({ runId: 1, inputs });
  const { github } = pull;
  github.onRequest = async (route) => {
    if (!route.startsWith('PATCH')) return;
    github.onRequest = () => {};
    await pull.run({ runId: 3, inputs });
    github.faults.push({ on: /^PATCH/, status: 502, times: 1 });
  };
  expect((await pull.run({ runId: 2, inputs })).warnings).toEqual([]);
  expect(pull.comment).toContain('/actions/runs/3)');
});

test('runs that each find no comment leave one, that of the newer', async () => {
  const pull = await open(TYPO);
  meetAt(pull.github, 2, /^POST .*\/comments$/);
  const results = await Promise.all([2, 1].map((runId) => pull.run({ runId, inputs })));
  expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(pull.comment).toContain('/actions/runs/2)');
  expect(pull.threads).toHaveLength(1);
});

test('runs that each find no thread leave one for a finding', async () => {
  const pull = await open(TYPO);
  meetAt(pull.github, 2, /^POST .*\/reviews$/);
  const options = { inputs: { ...inputs, comment: 'false', 'review-comments': 'true' } };
  const results = await Promise.all([pull.run(options), pull.run(options)]);
  expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect([pull.reviews.length, pull.threads.length]).toEqual([2, 1]);
});
