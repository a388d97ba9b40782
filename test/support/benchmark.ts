import { isPlan, planBenchmark } from '../../src/features/benchmark/plan.js';
import { runBenchmarks } from '../../src/features/benchmark/run.js';
import { benchmarkSettingsSchema } from '../../src/features/benchmark/settings.js';
import { openCaseRunner } from '../../src/harness/case-runner.js';
import { probeSandbox } from '../../src/harness/sandbox/probe.js';
import { openModelRuntime } from '../../src/model/runtime.js';
import { startModelServer } from './model-server.js';
import { demoSkill, skillMd } from './skills.js';

export const WORDS = ['amber', 'birch', 'cedar', 'dune'];

/** A skill that teaches the scripted model these words. Each word is one check of every case in `suiteOf`. */
export function teaching(words, { extra = '', ...options } = {}) {
  return skillMd({ ...options, extra: `Mention: ${words.join(', ')}.\n\n${extra}` });
}

export function suiteOf(count = 5, fields = {}) {
  const evals = Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    prompt: `Task ${index + 1}`,
    expectations: WORDS,
    ...fields,
  }));
  return JSON.stringify({ evals });
}

export function filesOf(words, { suite = suiteOf(), ...options } = {}) {
  return { 'SKILL.md': teaching(words, options), 'evals/evals.json': suite };
}

/** A model that says what the skill in its prompt tells it to, and as a judge passes everything. */
export function obedient({ system, lastUser, tools }) {
  if (tools.length > 0) return `Here: ${/Mention: (.*)\./.exec(system)?.[1] ?? 'nothing'}`;
  return { json: { verdicts: JSON.parse(lastUser).checks.map(({ id }) => ({ id, evidence: 'Seen.', passed: true })) } };
}

/** A model server, which closes after the test. */
export async function serve(script = obedient, options = {}) {
  const server = await startModelServer(script, options);
  onTestFinished(() => server.close());
  return server;
}

export function settingsOf(given = {}) {
  return benchmarkSettingsSchema.parse({ models: ['model'], retries: 0, sandbox: { kind: 'none' }, ...given });
}

export function runtimeOn(server, settings = settingsOf(), { cache = null, signal } = {}) {
  const progress = { say: () => undefined };
  return openModelRuntime({ endpoint: { baseUrl: server.url }, settings, cacheFolder: cache, progress }, signal);
}

/** A runtime whose models are those of `client`, a stand-in that needs no server. */
export async function runtimeWith({ model }) {
  return { ...(await runtimeOn({ url: 'http://127.0.0.1:1' })), model };
}

/** Plans `skills/demo`. `base` is null for a new skill. */
export async function plan(head, base = null, { findings = [], settings = settingsOf(), probe = null } = {}) {
  const subject = { head: await demoSkill(head), base: base && (await demoSkill(base)), findings };
  const probing = async () => probe ?? probeSandbox(settings.sandbox);
  return planBenchmark(subject, { settings, probeSandbox: probing, onMalformed: () => undefined });
}

/** Benchmarks each `[head, base]` in one call, and gives their results in order. */
export async function benchmarkAll(server, pairs, { cache = null, out = null, signal, onProgress, ...given } = {}) {
  const settings = settingsOf(given);
  const probe = await probeSandbox(settings.sandbox);
  const plans = await Promise.all(pairs.map(([head, base]) => plan(head, base, { settings, probe })));
  expect(plans.filter((planned) => !isPlan(planned))).toEqual([]);
  const runner = await openCaseRunner(await runtimeOn(server, settings, { cache, signal }), settings, probe);
  const results = await runBenchmarks(plans, runner, { out, onProgress: onProgress ?? (() => undefined) });
  return plans.map((planned) => results.get(planned));
}

export async function benchmark(server, head, base = null, options = {}) {
  return (await benchmarkAll(server, [[head, base]], options))[0];
}
