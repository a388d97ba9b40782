import { readFileSync } from 'node:fs';
import { serve } from '../support/benchmark.js';
import { CONFIG, HALF_TAUGHT, SUITE } from '../support/benchmark-repository.js';
import { skilldelta } from '../support/cli.js';
import { callTool } from '../support/model-server.js';
import { git } from '../support/origin.js';
import { scratch } from '../support/scratch.js';
import { runWith } from '../support/triggers.js';

const statuses = ({ checks }) => checks.map(({ topic, status }) => `${topic} ${status}`);

test('a sound set-up passes with no key, before and after init', () => {
  const at = scratch(HALF_TAUGHT);
  git(at(), 'init', '--quiet');
  const before = skilldelta(at(), ['doctor']);
  expect(before.status).toBe(0);
  expect(before.stdout).toMatch(/! workflow {2}No workflow uses the Action.\n +Run `skilldelta init`./);

  skilldelta(at(), ['init', 'workflow']);
  expect(statuses(skilldelta(at(), ['doctor', '--format=json']).json())).toEqual([
    'config ok',
    'skills ok',
    'suites ok',
    'workflow ok',
    'model skipped',
    'sandbox skipped',
    'agent skipped',
  ]);

  skilldelta(at(), ['init', 'workflow', 'matrix']);
  expect(skilldelta(at(), ['doctor']).stdout).toMatch(/! workflow.*skilldelta-matrix.yml.*\n +Keep only one/);
});

test('doctor and init name a concurrency group that can leave the required check waiting', () => {
  const pasted = readFileSync('templates/workflows/skilldelta.yml', 'utf8').replace(
    'jobs:',
    'concurrency: skilldelta-${{ github.ref }}\njobs:',
  );
  const at = scratch({ ...HALF_TAUGHT, '.github/workflows/skills.yaml': pasted });
  git(at(), 'init', '--quiet');
  const advice = /`concurrency:` in `skills.yaml`.*waiting for ever\.\s+Delete it/;
  expect(skilldelta(at(), ['doctor']).stdout).toMatch(advice);
  expect(skilldelta(at(), ['init']).stderr).toMatch(advice);
  expect(readFileSync(at('.github/workflows/skills.yaml'), 'utf8')).toBe(pasted);
});

test.each([
  ['rubric: gone.yml', '`profile.rubric` names `gone.yml`'],
  ['weights: { reasonin: 3 }', 'Did you mean `reasoning`?'],
  [`suites: ${SUITE}`, 'must start with a dimension'],
])('a config that profile would refuse is not valid: %s', (setting, message) => {
  const at = scratch({ ...HALF_TAUGHT, '.skilldelta.yml': `profile:\n  ${setting}\n` });
  expect(skilldelta(at(), ['doctor'])).toMatchObject({ status: 2, stdout: expect.stringContaining(message) });
});

test('a wrong config hides no other fault', () => {
  const at = scratch({ ...HALF_TAUGHT, '.skilldelta.yml': 'benchmrk: {}\n', [SUITE]: '{"evals": [{}]}' });
  const { status, stdout } = skilldelta(at(), ['doctor', '--model=m', '--format=markdown']);
  expect(status).toBe(2);
  expect(stdout).toMatch(/❌ config .*Did you mean `benchmark`/);
  expect(stdout).toMatch(/❌ suites .*evals.json/);
  expect(stdout).toMatch(/❌ model .*Set `OPENAI_API_KEY`/);
});

test('a model that only the config names is no fault on a machine without the key', () => {
  const at = scratch({ ...HALF_TAUGHT, '.skilldelta.yml': `${CONFIG}  models: [m]\n` });
  const result = skilldelta(at(), ['doctor', '--format=json']);
  expect([result.status, statuses(result.json())]).toEqual([0, expect.arrayContaining(['model warning'])]);
});

test('each model gets one request, and its own answer', async () => {
  const replies = {
    good: callTool('ping', {}),
    chatty: 'Pong!',
    gone: { status: 404, message: 'No such model' },
    judge: 'OK',
  };
  const server = await serve(({ model }) => replies[model]);
  const flags = ['--model=good', '--model=chatty', '--model=gone', '--judge-model=judge', '--format=json'];
  const { status, stdout } = await runWith(server, scratch(HALF_TAUGHT)(), ['doctor', ...flags]);
  expect([status, server.requests.length]).toEqual([1, 4]);
  expect(JSON.parse(stdout).checks.filter(({ topic }) => topic === 'model')).toMatchObject([
    { status: 'ok', message: '`good` answers and calls tools.' },
    { status: 'warning', message: expect.stringContaining('did not call the tool') },
    { status: 'failed', message: expect.stringContaining('No such model') },
    { status: 'ok', message: '`judge` answers.' },
  ]);
});
