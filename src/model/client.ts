import pLimit from 'p-limit';
import { memoize } from '../common/collections.js';
import { Budget } from './budget.js';
import type { ModelCall } from './dialect.js';
import type { Model, ModelClient, Outcome, Reply } from './model.js';
import { Retrier } from './retry.js';
import { createSender } from './sender.js';
import type { Endpoint, ModelSettings } from './settings.js';
import { askForJson } from './structured.js';
import { openTransport } from './transport.js';

export interface ClientOptions {
  /** Drops the requests in flight and those that wait. */
  readonly signal?: AbortSignal;
  /** The wait before a first retry. Each further one doubles it. */
  readonly firstBackoffMs?: number;
}

/** Sends nothing yet, but starts the clock of the budget. Throws `UsageError` for a malformed address or key. */
export async function createModelClient(
  endpoint: Endpoint,
  settings: ModelSettings,
  { signal, firstBackoffMs = 500 }: ClientOptions = {},
): Promise<ModelClient> {
  const transport = await openTransport(endpoint);
  const budget = new Budget(settings, signal);
  const send = createSender(transport, budget, settings);
  const limit = pLimit(settings.concurrency);

  const model = (name: string): Model => {
    budget.requirePrice(name);
    const retrier = new Retrier(send, budget, settings, firstBackoffMs);
    // A call keeps its place while it backs off, so that an endpoint in trouble gets less traffic.
    const complete = (call: ModelCall): Promise<Outcome<Reply>> => limit(() => retrier.complete(call));
    return {
      name,
      chat: (request) => complete({ ...request, model: name }),
      structured: (request, schema) => askForJson(complete, { ...request, model: name }, schema),
    };
  };
  return {
    model: memoize(model),
    spent: () => budget.spent(),
    halted: () => budget.halted(),
    charge: (name, usage, estimated) => budget.charge(name, usage, estimated),
    signal: budget.signal,
  };
}
