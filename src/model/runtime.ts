// The one place where a model client is built. All work that asks a model runs on a `ModelRuntime`.
import type { z } from 'zod';
import { interruptible } from '../common/interruption.js';
import { plural } from '../common/text.js';
import { NO_CACHE, openCache, type Cache } from './cache.js';
import { createModelClient } from './client.js';
import type { ModelClient, Spending } from './model.js';
import { createPacer, type Pacer } from './pacer.js';
import type { Endpoint, ModelSettings } from './settings.js';

export interface ProgressWriter {
  /** Writes a line that stays. Backticks mark code. */
  readonly say: (message: string) => void;
  /** Writes a line that the next one replaces. Absent where the output is not a terminal. */
  readonly status?: (message: string) => void;
}

export interface RuntimeSetup {
  readonly endpoint: Endpoint;
  readonly settings: ModelSettings;
  /** Null turns the cache off. */
  readonly cacheFolder: string | null;
  readonly progress: ProgressWriter;
}

/** The client, budget, cache, pacing and progress that all the work of one command shares. */
export interface ModelRuntime extends ModelClient, Omit<RuntimeSetup, 'cacheFolder'> {
  /** Fires at Ctrl-C, or when the job is cancelled. Unlike `signal`, it does not fire when the time budget ends. */
  readonly interruption: AbortSignal | undefined;
  readonly pace: Pacer;
  /** Opens the cache for one kind of entry. */
  openCache<Entry>(schema: z.ZodType<Entry>): Promise<Cache<Entry>>;
}

/** Sends nothing yet, but starts the time budget. Throws a `UsageError` for a malformed address or key. */
export async function openModelRuntime(setup: RuntimeSetup, interruption?: AbortSignal): Promise<ModelRuntime> {
  const { endpoint, settings, cacheFolder, progress } = setup;
  return {
    ...(await createModelClient(endpoint, settings, { signal: interruption })),
    endpoint,
    settings,
    progress,
    interruption,
    pace: createPacer(settings.concurrency),
    openCache: (schema) => (cacheFolder === null ? Promise.resolve(NO_CACHE) : openCache(cacheFolder, schema)),
  };
}

/** Runs `work` on a new runtime. The first Ctrl-C stops the requests, so that `work` can return what it has. */
export function withModelRuntime<Result>(
  setup: RuntimeSetup,
  work: (runtime: ModelRuntime) => Promise<Result>,
): Promise<Result> {
  return interruptible(async (interruption) => work(await openModelRuntime(setup, interruption)));
}

export function describeSpending({ tokens, estimated, money }: Spending): string {
  const price = money ? ` costing ${money.toLocaleString('en-US', { maximumSignificantDigits: 3 })}` : '';
  return `${estimated ? 'about ' : ''}${plural(tokens, 'token')}${price}`;
}
