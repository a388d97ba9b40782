import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { serve } from '../../support/benchmark.js';
import { runCli } from '../../support/cli.js';
import { damagedIn, ignorant, solver, taskIdOf } from '../../support/profile-agent.js';
import { dimensionOf, logOf, NO_SANDBOX } from '../../support/profile.js';
import { scratch } from '../../support/scratch.js';
import { skillMd } from '../../support/skills.js';

const HISTORY = 'skilldelta-out/history';

function folderWith(files = {}, profile = {}) {
  return scratch({ '.skilldelta.yml': JSON.stringify({ benchmark: NO_SANDBOX, profile }), ...files });
}

function stored(at) {
  return readdirSync(at(HISTORY), { recursive: true }).filter((name) => name.endsWith('.json'));
}

async function profile(at, script, ...args) {
  return runCli(at(), ['profile', '-m', 'model', ...args], { OPENAI_BASE_URL: script && (await serve(script)).url });
}

test('an agent that solves the tasks gets an A, and damage to one ability raises an alert', async () => {
  const at = folderWith({ 'skills/demo/SKILL.md': skillMd() }, { 'fail-on-alert': false });
  const first = await profile(at, solver, '--format', 'json');
  expect(first.exitCode).toBe(0);
  expect(first.json()).toMatchObject({ grade: 'A+', score: 100, mode: 'standard', skills: ['demo'], previous: null });
  expect(first.json().low).toBeLessThan(95);

  const second = await profile(at, damagedIn('tool-reliability/'), '--format', 'json');
  const { dimensions, alerts, change, weakest, seed } = second.json();
  expect(second.exitCode).toBe(0);
  expect(dimensions.filter((one) => one.change !== 0)).toMatchObject([{ id: 'tool-reliability', change: -100 }]);
  expect(alerts).toMatchObject([{ dimension: 'tool-reliability', message: expect.stringContaining('0 of 14') }]);
  expect({ change, weakest }).toEqual({ change: -5, weakest: ['tool-reliability'] });
  expect(seed).not.toBe(first.json().seed);
  expect(stored(at)).toHaveLength(2);
  expect(readFileSync(at(`${HISTORY}/.gitignore`), 'utf8')).toBe('*\n');
});

test('an agent that knows nothing gets a D, and malformed log lines are counted and reported', async () => {
  const at = folderWith({ 'use.jsonl': `${logOf([3, { type: 'tool', ok: true }])}{"type":\nplain text\n` });
  const { exitCode, stdout } = await profile(at, ignorant, '--mode', 'quick', '--logs', 'use.jsonl', '--no-history');
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Grade D for `model`: 0 of 100 \(0 to \d\d\)/);
  expect(stdout).toContain('5 lines: 3 from the last 3 days, 0 from other days, 2 malformed.');
  expect(stdout).toContain('`use.jsonl:4` is malformed. It is not valid JSON.');
  expect(readdirSync(at())).not.toContain('skilldelta-out');
});

test("an agent that has memorised a run fails the next seed's probes", async () => {
  const at = folderWith();
  const memory = new Map();
  const keyOf = (request) => `${taskIdOf(request)} ${request.messages.length}`;
  const learning = (request) => memory.set(keyOf(request), solver(request)).get(keyOf(request));
  const reciting = (request) => memory.get(keyOf(request));
  await profile(at, learning, '--seed', '1');
  expect((await profile(at, reciting, '--seed', '1', '-f', 'json')).json().score).toBe(100);

  const next = await profile(at, reciting, '--seed', '2', '-f', 'json');
  const failed = next.json().tasks.filter(({ passed }) => passed === 0);
  expect(failed.map(({ id }) => id)).toEqual(['generalization/probe-machine', 'reasoning/probe-queue']);
  expect(dimensionOf(next.json(), 'generalization').score).toBe(50);
  expect(next.json()).toMatchObject({
    grade: 'C',
    rote: expect.stringContaining('0 of 14 further runs of the probes'),
  });
  expect(next.exitCode).toBe(1);
});

test('an outage exits with 3, shows no grade and is not kept', async () => {
  const at = folderWith();
  const failing = (request) => (request.index < 20 ? solver(request) : { status: 503 });
  const { exitCode, json } = await profile(at, failing, '--format', 'json');
  expect(exitCode).toBe(3);
  expect(json()).toMatchObject({ grade: null, score: null, incomplete: expect.stringContaining('503') });
  expect(new Set(json().dimensions.map(({ score }) => score))).toEqual(new Set([null]));
  expect(stored(at)).toEqual([]);
});

test('a damaged entry of the history costs only itself', async () => {
  const at = folderWith({}, { mode: 'quick' });
  await profile(at, solver);
  writeFileSync(at(`${HISTORY}/${stored(at)[0]}`.replace('.json', '-cut.json')), '{"version":');
  const { stdout } = await profile(at, solver, '--format', 'markdown');
  expect(stdout).toMatch(/^### Grade A\+ for `model`: 100 of 100/);
  expect(stdout).toContain('The same as the quick profile');
  expect(stdout).toContain('was left out. It is not valid JSON.');
});

test.each([
  ['no endpoint', undefined, [], 'OPENAI_BASE_URL'],
  ['a log that is not there', solver, ['--logs', 'gone.jsonl'], 'There is no log at `gone.jsonl`.'],
  ['a seed that is no number', solver, ['--seed', '1.5'], 'whole number'],
])('%s is wrong usage', async (_, script, args, message) => {
  expect(await profile(folderWith(), script, ...args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
