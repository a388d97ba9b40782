// Measures how close the runner comes to the wall time that its concurrency allows, against a local endpoint that takes
// 200 ms a reply. Run `npm run compile` first.
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { planBenchmark } from '../build/features/benchmark/plan.js';
import { runBenchmarks } from '../build/features/benchmark/run.js';
import { benchmarkSettingsSchema } from '../build/features/benchmark/settings.js';
import { openCaseRunner } from '../build/harness/case-runner.js';
import { openModelRuntime } from '../build/model/runtime.js';
import { loadSkill } from '../build/skill/load.js';
import { openFolder } from '../build/tree/folder-tree.js';

const REPLY_MS = 200;
const MAX_RATIO = 1.2;
const DESIGNS = [
  { skills: 1, cases: 5, concurrency: 4 },
  { skills: 1, cases: 5, concurrency: 8 },
  { skills: 1, cases: 20, concurrency: 8 },
  { skills: 3, cases: 10, concurrency: 16 },
];

/** Each run takes three requests in a row: a tool call, the reply, and the judge. */
function messageFor({ tools, messages }) {
  if (!tools) return { content: JSON.stringify({ verdicts: [{ id: 'c1', evidence: 'Seen.', passed: true }] }) };
  if (messages.at(-1).role === 'tool') return { content: 'Done.' };
  const call = { name: 'write_file', arguments: JSON.stringify({ path: 'outputs/a.md', content: 'Text.' }) };
  return { tool_calls: [{ id: 'call', type: 'function', function: call }] };
}

async function answer(request, response) {
  const [body] = await Promise.all([json(request), sleep(REPLY_MS)]);
  const choices = [{ message: { role: 'assistant', ...messageFor(body) }, finish_reason: 'stop' }];
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ choices, usage: { prompt_tokens: 100, completion_tokens: 10 } }));
}

const probeSandbox = async () => ({ kind: 'unavailable', reason: 'Unused.' });

async function planSkill(root, name, cases, settings) {
  const evals = Array.from({ length: cases }, (_, index) => ({ prompt: `Task ${index}`, expectations: ['Is done'] }));
  await mkdir(path.join(root, name, 'evals'), { recursive: true });
  await writeFile(path.join(root, name, 'SKILL.md'), `---\nname: ${name}\ndescription: A skill.\n---\nBe ${name}.\n`);
  await writeFile(path.join(root, name, 'evals/evals.json'), JSON.stringify(evals));
  const subject = { head: await loadSkill(openFolder(root), name), base: null, findings: [] };
  return planBenchmark(subject, { settings, probeSandbox });
}

async function measure({ skills, cases, concurrency }, baseUrl) {
  const root = await mkdtemp(path.join(tmpdir(), 'skilldelta-wall-time-'));
  try {
    const settings = benchmarkSettingsSchema.parse({ models: ['model'], concurrency });
    const plans = [];
    for (let index = 0; index < skills; index++) plans.push(await planSkill(root, `skill-${index}`, cases, settings));
    const setup = { endpoint: { baseUrl }, settings, cacheFolder: path.join(root, 'cache'), progress: {} };
    const runtime = await openModelRuntime(setup);
    const runner = await openCaseRunner(runtime, settings, await probeSandbox());
    const start = performance.now();
    await runBenchmarks(plans, runner, { out: path.join(root, 'out'), onProgress: () => undefined });
    const seconds = (performance.now() - start) / 1000;
    const { requests } = runtime.spent();
    const allowed = (Math.ceil(requests / concurrency) * REPLY_MS) / 1000;
    const ratio = Number((seconds / allowed).toFixed(2));
    return { skills, cases, concurrency, requests, allowed, seconds: Number(seconds.toFixed(2)), ratio };
  } finally {
    await rm(root, { recursive: true });
  }
}

const server = createServer(answer).listen(0, '127.0.0.1');
await once(server, 'listening');
const rows = [];
for (const design of DESIGNS) rows.push(await measure(design, `http://127.0.0.1:${server.address().port}/v1`));
server.close();
console.table(rows);
process.exitCode = rows.every(({ ratio }) => ratio <= MAX_RATIO) ? 0 : 1;
