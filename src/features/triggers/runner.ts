// Runs queries on a model, through the runtime's cache and pacer.
import { z } from 'zod';
import { digestOf } from '../../common/digest.js';
import { packageVersion } from '../../common/shipped.js';
import type { Cache } from '../../model/cache.js';
import type { Model } from '../../model/model.js';
import type { ModelRuntime } from '../../model/runtime.js';
import { ask, type QueryAnswer, type Question, sharedLimit } from './ask.js';

/** For each question, the names of the skills that were loaded. */
const loadsSchema = z.array(z.array(z.string()));

export interface TriggerRunner {
  /** One answer for each question. They are asked and cached together, since an endpoint drifts. */
  run(questions: readonly Question[], round: number): Promise<readonly QueryAnswer[]>;
  /** Why the client sends no more requests, or null while it does. */
  halted(): string | null;
}

export async function openTriggerRunner(runtime: ModelRuntime, modelName: string): Promise<TriggerRunner> {
  const { endpoint, settings, pace, interruption } = runtime;
  const model = runtime.model(modelName);
  const cache = await runtime.openCache(loadsSchema);
  const conditions = [
    'triggers',
    packageVersion(),
    endpoint.baseUrl,
    model.name,
    settings.temperature,
    settings['reply-tokens'],
  ];
  // Two skills of one change often need the same runs of a sibling's queries.
  const asked = new Map<string, Promise<readonly QueryAnswer[]>>();
  return {
    run(questions, round) {
      const key = digestOf([conditions, questions, round]);
      const answers = asked.get(key) ?? pace(() => answer(model, questions, { cache, key }, interruption));
      asked.set(key, answers);
      return answers;
    },
    halted: () => runtime.halted()?.reason ?? null,
  };
}

async function answer(
  model: Model,
  questions: readonly Question[],
  { cache, key }: { cache: Cache<z.infer<typeof loadsSchema>>; key: string },
  signal: AbortSignal | undefined,
): Promise<QueryAnswer[]> {
  const cached = await cache.get(key);
  if (cached?.length === questions.length) return cached.map((loaded) => ({ kind: 'answered', loaded }));

  const answers = await Promise.all(questions.map((question) => ask(model, question, signal)));
  const loads = answers.flatMap((one) => (one.kind === 'answered' ? [[...one.loaded]] : []));
  if (loads.length === questions.length && sharedLimit(answers) === null) await cache.put(key, loads);
  return answers;
}
