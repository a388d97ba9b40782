// Runs queries on a model, through the benchmark's cache and pacer.
import { NO_CACHE, openCache, type RunCache } from '../bench/cache.js';
import { digestOf } from '../bench/digest.js';
import { pacerFor } from '../bench/pacer.js';
import type { RunRecord } from '../bench/record.js';
import { packageVersion } from '../common/shipped.js';
import type { Model, ModelClient } from '../model/model.js';
import type { ModelSettings } from '../model/settings.js';
import { type Answer, ask, type Question } from './ask.js';

/** A cap, an outage or too many errors left nothing that can be shown as a figure. */
export class Unfinished extends Error {}

export interface RigSetup {
  readonly client: ModelClient;
  readonly model: string;
  readonly baseUrl: string | undefined;
  readonly settings: Pick<ModelSettings, 'concurrency' | 'temperature' | 'reply-tokens'>;
  /** Null keeps nothing between calls. */
  readonly cacheFolder: string | null;
  readonly signal?: AbortSignal;
}

export interface Rig {
  /** One answer for each question. They are asked together and kept together, since an endpoint drifts. */
  run(questions: readonly Question[], round: number): Promise<readonly Answer[]>;
  /** Why the client sends no more requests, or null while it does. */
  halted(): string | null;
}

export async function openRig({ client, baseUrl, settings, cacheFolder, signal, ...setup }: RigSetup): Promise<Rig> {
  const model = client.model(setup.model);
  const cache = cacheFolder === null ? NO_CACHE : await openCache(cacheFolder);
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
  { cache, key }: { cache: RunCache; key: string },
  signal: AbortSignal | undefined,
): Promise<Answer[]> {
  const kept = (await cache.get(key))?.filter((record) => record.status === 'graded') ?? [];
  if (kept.length === questions.length) return kept.map(({ notes }) => ({ kind: 'answered', loaded: notes }));

  const answers = await Promise.all(questions.map((question) => ask(model, question, signal)));
  const records = answers.flatMap((one) => (one.kind === 'answered' ? [recordOf(one.loaded)] : []));
  if (records.length === questions.length) await cache.put(key, records);
  return answers;
}

/** The cache keeps the benchmark's records. The names of the loaded skills are all that matters here. */
function recordOf(loaded: readonly string[]): RunRecord {
  return {
    arm: 'new_skill',
    status: 'graded',
    checks: [{ text: 'The model answered.', passed: true, evidence: '' }],
    seconds: 0,
    tokens: null,
    reply: '',
    transcript: [],
    outputs: [],
    notes: [...loaded],
  };
}
