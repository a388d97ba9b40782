import { estimateTokenCount } from 'tokenx';
import { code } from '../common/text.js';
import type { Budget } from './budget.js';
import { type Cost, type ModelCall, NO_COST, type Usage } from './model.js';
import { classifyCompletion, classifyFailure, readCompletion, type RequestResult } from './response.js';
import type { ModelSettings } from './settings.js';
import type { Transport } from './transport.js';

const BAD_PARAMETER_STATUSES = new Set([400, 422]);

/** The spellings of each parameter, in the order of trying. If all are refused, the parameter is left out. */
const LIMIT_FIELDS = ['max_tokens', 'max_completion_tokens'] as const;
const JSON_FORMATS = ['json_schema', 'json_object'] as const;

const MENTIONS_LIMIT = /max_(?:completion_|output_|new_)?tokens/i;
const MENTIONS_FORMAT = /response[_ ]format|json[_ ](?:schema|object|mode)|grammar/i;

/** How many spellings of each parameter a model has refused. */
interface Dialect {
  readonly limit: number;
  readonly format: number;
}

const FIRST_DIALECT: Dialect = { limit: 0, format: 0 };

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

function requestBody(call: ModelCall, dialect: Dialect, settings: ModelSettings): object {
  const limitField = LIMIT_FIELDS[dialect.limit];
  return {
    model: call.model,
    messages: call.system ? [{ role: 'system', content: call.system }, ...call.messages] : call.messages,
    tools: call.tools?.length ? call.tools.map((tool) => ({ type: 'function', function: tool })) : undefined,
    temperature: settings.temperature,
    response_format: responseFormat(call, dialect),
    ...(limitField && { [limitField]: replyLimit(call, settings) }),
  };
}

function replyLimit(call: ModelCall, settings: ModelSettings): number {
  return call.maxTokens ?? Math.max(settings['reply-tokens'], call.minTokens ?? 0);
}

/** The dialect to try after a refusal, or null if it names no parameter that was sent and can be changed. */
function nextDialect(call: ModelCall, sent: Dialect, refusal: string): Dialect | null {
  if (responseFormat(call, sent) && MENTIONS_FORMAT.test(refusal)) return { ...sent, format: sent.format + 1 };
  if (sent.limit < LIMIT_FIELDS.length && MENTIONS_LIMIT.test(refusal)) return { ...sent, limit: sent.limit + 1 };
  return null;
}

/**
 * Some servers count the longest allowed reply against the context. Then it is our limit that overflows, and the run
 * must not fail for it. Null if that cannot be the cause.
 */
function withoutLimit(sent: Dialect, overflow: string): Dialect | null {
  const blamesLimit = MENTIONS_LIMIT.test(overflow) || /\b(?:completion|output)\b/i.test(overflow);
  return blamesLimit && sent.limit < LIMIT_FIELDS.length ? { ...sent, limit: LIMIT_FIELDS.length } : null;
}

/** Parallel requests meet the same refusal. Taking the maximum counts it once. */
function mergeDialects(a: Dialect, b: Dialect): Dialect {
  return { limit: Math.max(a.limit, b.limit), format: Math.max(a.format, b.format) };
}

function responseFormat({ jsonSchema }: ModelCall, dialect: Dialect): object | undefined {
  const type = JSON_FORMATS[dialect.format];
  // Providers take only an object at the top.
  if (!type || jsonSchema?.type !== 'object') return undefined;
  return type === 'json_schema' ? { type, json_schema: { name: 'reply', schema: jsonSchema } } : { type };
}
