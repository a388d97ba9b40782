import { estimateTokenCount } from 'tokenx';
import { code } from '../common/text.js';
import { classifyCompletion, classifyFailure, type RequestResult } from './classify.js';
import type { Budget } from './budget.js';
import { readCompletion } from './completion.js';
import {
  type Dialect,
  FIRST_DIALECT,
  mergeDialects,
  type ModelCall,
  nextDialect,
  replyLimit,
  requestBody,
  withoutLimit,
} from './dialect.js';
import { type Cost, NO_COST, type Usage } from './model.js';
import type { ModelSettings } from './settings.js';
import type { Transport } from './transport.js';

const BAD_PARAMETER_STATUSES = new Set([400, 422]);

export type Send = (call: ModelCall, signal: AbortSignal, timeoutMs: number) => Promise<RequestResult & Cost>;

/** Sends a call in the form that its model accepts, learning that form from refusals, and charges the budget. */
export function createSender(transport: Transport, budget: Budget, settings: ModelSettings): Send {
  const dialects = new Map<string, Dialect>();
  const known = (model: string): Dialect => dialects.get(model) ?? FIRST_DIALECT;

  return async (call, signal, timeoutMs) => {
    const modelLabel = `${code(call.model)} at ${code(transport.host)}`;
    let dialect = known(call.model);
    for (;;) {
      const body = requestBody(call, dialect, settings);
      const start = performance.now();
      const exchange = await transport.post(body, signal, timeoutMs);
      const durationMs = performance.now() - start;
      if (exchange.kind === 'answered') {
        const completion = readCompletion(exchange.body, call.messages.length);
        const { usage } = completion;
        budget.charge(call.model, usage ?? estimateUsage(body, exchange.body), usage === null);
        return { ...classifyCompletion(completion, modelLabel, replyLimit(call, settings)), usage, durationMs };
      }

      const attempt = { ...classifyFailure(exchange, modelLabel), ...NO_COST };
      if (exchange.kind !== 'status' || !BAD_PARAMETER_STATUSES.has(exchange.status)) return attempt;
      if (attempt.kind === 'cut-off') return attempt;
      const overflowed = attempt.kind === 'overflow';
      const next = overflowed ? withoutLimit(dialect, exchange.message) : nextDialect(call, dialect, exchange.message);
      if (!next) return attempt;
      // An overflow is about this conversation, and says nothing of the model.
      if (!overflowed) dialects.set(call.model, mergeDialects(known(call.model), next));
      dialect = mergeDialects(known(call.model), next);
    }
  };
}

/** Keeps the caps working on an endpoint that reports no usage. It is never shown as a run's tokens. */
function estimateUsage(request: object, response: unknown): Usage {
  return {
    inputTokens: estimateTokenCount(JSON.stringify(request)),
    outputTokens: estimateTokenCount(JSON.stringify(response)),
  };
}
