import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { benchmark, filesOf, obedient, serve, suiteOf, WORDS } from '../support/benchmark.js';
import { breakingDown, REQUESTS, REQUESTS_KEPT } from '../support/breakdown.js';
import { callTool } from '../support/model-server.js';
import { scratch } from '../support/scratch.js';

const newFolder = () => scratch()();
const [GOOD, POOR] = [filesOf(WORDS), filesOf(['amber'])];

async function written(script, head, base, options = {}) {
  const out = newFolder();
  await benchmark(await serve(script), head, base, { out, ...options });
  const at = (file) => path.join(out, 'demo/iteration-1', file);
  const text = (file) => readFileSync(at(file), 'utf8');
  return { out, at, text, json: (file) => JSON.parse(text(file)) };
}

test("the workspace has skill-creator's layout", async () => {
  const writer = (request) =>
    request.toolResults.length > 0
      ? obedient(request)
      : callTool('write_file', { path: 'outputs/reply.md', content: 'Hi' });
  const { json, text } = await written(writer, GOOD, POOR);

  const metadata = { eval_id: 2, eval_name: '2: Task 2', prompt: 'Task 2', assertions: WORDS, position: 2 };
  expect(json('eval-2/eval_metadata.json')).toEqual(metadata);
  expect(json('eval-2/old_skill/eval_metadata.json')).toEqual(metadata);
  expect(text('eval-2/old_skill/run-2/outputs/reply.md')).toBe('Hi');
  expect(text('eval-2/old_skill/run-2/outputs/reply-2.md')).toBe('Here: amber');
  expect(json('eval-2/old_skill/run-2/grading.json')).toEqual({
    expectations: WORDS.map((word) => ({
      text: word,
      passed: word === 'amber',
      evidence: expect.stringContaining(word),
    })),
    summary: { passed: 1, failed: 3, total: 4, pass_rate: 0.25 },
  });
  const number = expect.any(Number);
  expect(json('eval-2/new_skill/run-1/timing.json')).toEqual({
    total_tokens: number,
    duration_ms: number,
    total_duration_seconds: number,
  });

  const summary = json('benchmark.json');
  expect(summary).toMatchObject({
    metadata: { skill_name: 'demo', skill_path: 'skills/demo', evals_run: [1, 2, 3, 4, 5], runs_per_configuration: 2 },
    run_summary: {
      old_skill: { pass_rate: { mean: 0.25, stddev: 0, min: 0.25, max: 0.25 } },
      delta: { pass_rate: '+0.75' },
    },
    skilldelta: { verdict: 'improved' },
  });
  expect(Object.keys(summary.run_summary)).toEqual(['new_skill', 'old_skill', 'delta']);
  expect(summary.runs).toHaveLength(20);
  expect(summary.runs[0]).toMatchObject({
    eval_id: 1,
    configuration: 'new_skill',
    run_number: 1,
    result: { tool_calls: 1 },
  });
  expect(json('feedback.json')).toEqual({ reviews: [], status: 'in_progress' });
});

test('ids are of one type, and no name leaves its folder', async () => {
  const [numbered, named] = JSON.parse(suiteOf(2)).evals;
  const suite = JSON.stringify([numbered, { ...named, id: '../../b', name: '../摘要: a?' }]);
  const { json, at } = await written(obedient, filesOf(WORDS, { suite }), null);
  expect(json('benchmark.json').metadata.evals_run).toEqual(['1', '../../b']);
  expect(readdirSync(at('.')).filter((name) => name.startsWith('eval-'))).toEqual(['eval-1', 'eval-摘要-a']);
});

test('a dropped pair has no grade in either arm', async () => {
  const isOldOnFirstTask = ({ lastUser, system }) => lastUser === 'Task 1' && !system.includes('birch');
  const { at } = await written(
    (request) => (isOldOnFirstTask(request) ? { status: 400 } : obedient(request)),
    GOOD,
    POOR,
  );
  for (const arm of ['new_skill', 'old_skill']) {
    expect(existsSync(at(`eval-1/${arm}/run-1/grading.json`))).toBe(false);
    expect(existsSync(at(`eval-1/${arm}/run-1/error.txt`))).toBe(true);
  }
});

test('an incomplete benchmark has no summary', async () => {
  const cache = newFolder();
  const { script } = breakingDown(obedient, cache, { fault: { status: 503 } });
  const { json } = await written(script, GOOD, POOR, { cache, concurrency: REQUESTS });
  expect(json('benchmark.json').run_summary).toEqual({});
  expect(json('benchmark.json').runs).toHaveLength(REQUESTS_KEPT);
});

test('each call and each model gets a folder of its own', async () => {
  const [server, out] = [await serve(), newFolder()];
  for (let call = 0; call < 2; call++) await benchmark(server, GOOD, POOR, { out, models: ['org/a:7b', 'b'] });
  expect(readdirSync(path.join(out, 'demo'))).toEqual(['b', 'org-a-7b']);
  expect(readdirSync(path.join(out, 'demo/b'))).toEqual(['iteration-1', 'iteration-2']);
});
