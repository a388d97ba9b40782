import { useBundle } from '../support/program.js';
import { BREAKING_CHANGE, HARMLESS_CHANGE, usePullRequests } from '../support/pull-request.js';

const open = usePullRequests();
const WRITES = /^POST .*\/(comments|check-runs)$/;

function expectVerdict(result, passed) {
  expect(result).toMatchObject({ exitCode: passed ? 0 : 1, outputs: { passed: String(passed) } });
  expect(result.report.gate.passed).toBe(passed);
  expect(result.summary).toContain('expenses');
}

test("a fork's read-only token loses only the comment and the check run", async () => {
  const pull = await open(BREAKING_CHANGE, { fork: true });
  const result = await pull.run();
  expectVerdict(result, false);
  expect(result.warnings).toEqual([expect.stringMatching(/read-only token .* fork.*`comment` workflow.* job summary/)]);
  expect(result.annotations[0].name).toBe('error');
  expect(pull.github.artifacts[0].finalized).toBe(true);
});

test('a missing permission is named', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const result = await pull.run({ token: 'minimal', inputs: { 'check-run': 'true' } });
  expectVerdict(result, true);
  expect(result.warnings).toEqual([
    expect.stringContaining('`pull-requests: write`'),
    expect.stringContaining('`checks: write`'),
  ]);
});

test.each([
  ['a 401', { status: 401 }, '`github-token`'],
  ['a spent rate limit', { status: 403, message: 'API rate limit exceeded' }, 'rate limit has reset'],
  ['a 422', { status: 422, message: 'Validation Failed' }, '422 (Validation Failed)'],
  ['a 503', { status: 503 }, "GitHub's side"],
  ['a hang', { hang: true }, 'did not answer'],
])('%s only warns', async (_, fault, advice) => {
  const pull = await open(HARMLESS_CHANGE);
  pull.github.faults.push({ on: WRITES, ...fault });
  const result = await pull.run({ inputs: { 'api-timeout': fault.hang ? '1' : '' } });
  expectVerdict(result, true);
  expect(result.warnings).toEqual([expect.stringContaining(advice), expect.stringContaining(advice)]);
});

test('a temporary 502 is tried again, and posts no second comment', async () => {
  const pull = await open(BREAKING_CHANGE);
  pull.github.faults.push(
    { on: /^GET .*\/comments$/, status: 502, times: 1 },
    { on: /^POST .*\/comments$/, status: 502, times: 1, afterwards: true },
  );
  expect((await pull.run()).warnings).toEqual([]);
  expect(pull.comment).toContain('scripts/total.py');
});

test('an upload that hangs is given up, and the comment links to no artifact', async () => {
  useBundle();
  const pull = await open(HARMLESS_CHANGE);
  pull.github.faults.push({ on: /^PUT \/blobs/, hang: true });
  const result = await pull.run({ inputs: { 'api-timeout': '1' } });
  expectVerdict(result, true);
  expect(result.warnings).toEqual([expect.stringContaining('no answer in 6 seconds')]);
  expect(pull.comment).not.toContain('/artifacts/');
});

test('an artifact name that is taken is explained', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const options = { runId: 1, inputs: { 'artifact-name': 'cards' } };
  await pull.run(options);
  const result = await pull.run(options);
  expectVerdict(result, true);
  expect(result.warnings).toEqual([expect.stringMatching(/named `cards`.*`artifact-name`/)]);
});

test('Enterprise Server gets advice in place of the artifact', async () => {
  const pull = await open(HARMLESS_CHANGE);
  const result = await pull.run({ env: { GITHUB_SERVER_URL: pull.github.url } });
  expectVerdict(result, true);
  expect(result.warnings.at(-1)).toContain('Set `artifact: false`');
});

test.each(['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'RUNNER_TEMP'])(
  'where %s cannot be written, the job exits with 3 and one short message',
  async (variable) => {
    useBundle();
    const pull = await open(HARMLESS_CHANGE);
    const { exitCode, errors, log } = await pull.run({ env: { [variable]: '/dev/full' } });
    expect([exitCode, errors]).toEqual([3, [expect.stringMatching(/^.{1,40} could not be written: .{1,60}$/)]]);
    expect(log).not.toContain('    at ');
  },
);
