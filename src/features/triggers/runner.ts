// Runs queries on a model, through the benchmark's cache and pacer.
import { z } from 'zod';
import { NO_CACHE, openStore, type Store } from '../../model/cache.js';
import { digestOf } from '../../common/digest.js';
import { pacerFor } from '../../model/pacer.js';
import { packageVersion } from '../../common/shipped.js';
import type { Model, ModelClient } from '../../model/model.js';
import type { ModelSettings } from '../../model/settings.js';
import { type Answer, ask, type Question, sharedLimit } from './ask.js';

/** For each question, the names of the skills that were loaded. */
const loadsSchema = z.array(z.array(z.string()));

export interface RigSetup {
  readonly client: ModelClient;
  readonly model: string;
  readonly baseUrl: string | undefined;
  readonly settings: Pick<ModelSettings, 'concurrency' | 'temperature' | 'reply-tokens'>;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  readonly signal?: AbortSignal;
}

export interface TriggerRunner {
  /** One answer for each question. They are asked together and kept together, since an endpoint drifts. */
  run(questions: readonly Question[], round: number): Promise<readonly Answer[]>;
  /** Why the client sends no more requests, or null while it does. */
  halted(): string | null;
}

export async function openTriggerRunner({
  client,
  baseUrl,
  settings,
  cacheFolder,
  signal,
  ...setup
}: RigSetup): Promise<TriggerRunner> {
  const model = client.model(setup.model);
  const cache = cacheFolder === null ? NO_CACHE : await openStore(cacheFolder, loadsSchema);
  const pace = pacerFor(settings.concurrency);
  const conditions = [
    'triggers',
    packageVersion(),
    baseUrl,
    model.name,
    settings.temperature,
    settings['reply-tokens'],
  ];
  // Two skills of one change often need the same runs of a sibling's queries.
  const asked = new Map<string, Promise<readonly Answer[]>>();
  return {
    run(questions, round) {
      const key = digestOf([conditions, questions, round]);
      const answers = asked.get(key) ?? pace(() => answer(model, questions, { cache, key }, signal));
      asked.set(key, answers);
      return answers;
    },
    halted: () => client.halted()?.reason ?? null,
  };
}

async function answer(
  model: Model,
  questions: readonly Question[],
  { cache, key }: { cache: Store<z.infer<typeof loadsSchema>>; key: string },
  signal: AbortSignal | undefined,
): Promise<Answer[]> {
  const kept = await cache.get(key);
  if (kept?.length === questions.length) return kept.map((loaded) => ({ kind: 'answered', loaded }));

  const answers = await Promise.all(questions.map((question) => ask(model, question, signal)));
  const loads = answers.flatMap((one) => (one.kind === 'answered' ? [[...one.loaded]] : []));
  if (loads.length === questions.length && sharedLimit(answers) === null) await cache.put(key, loads);
  return answers;
}
