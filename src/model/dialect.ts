import type { ChatRequest } from './model.js';
import type { ModelSettings } from './settings.js';

/** The spellings of each parameter, in the order of trying. If all are refused, the parameter is left out. */
const LIMIT_FIELDS = ['max_tokens', 'max_completion_tokens'] as const;
const JSON_FORMATS = ['json_schema', 'json_object'] as const;

const MENTIONS_LIMIT = /max_(?:completion_|output_|new_)?tokens/i;
const MENTIONS_FORMAT = /response[_ ]format|json[_ ](?:schema|object|mode)|grammar/i;

/** How many spellings of each parameter a model has refused. */
export interface Dialect {
  readonly limit: number;
  readonly format: number;
}

export const FIRST_DIALECT: Dialect = { limit: 0, format: 0 };

export interface ModelCall extends ChatRequest {
  readonly model: string;
  readonly jsonSchema?: Readonly<Record<string, unknown>>;
}

export function requestBody(call: ModelCall, dialect: Dialect, settings: ModelSettings): object {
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

export function replyLimit(call: ModelCall, settings: ModelSettings): number {
  return call.maxTokens ?? Math.max(settings['reply-tokens'], call.minTokens ?? 0);
}

/** The dialect to try after a refusal, or null if it names no parameter that was sent and can be changed. */
export function nextDialect(call: ModelCall, sent: Dialect, refusal: string): Dialect | null {
  if (responseFormat(call, sent) && MENTIONS_FORMAT.test(refusal)) return { ...sent, format: sent.format + 1 };
  if (sent.limit < LIMIT_FIELDS.length && MENTIONS_LIMIT.test(refusal)) return { ...sent, limit: sent.limit + 1 };
  return null;
}

/**
 * Some servers count the longest allowed reply against the context. Then it is our limit that overflows, and the run
 * must not fail for it. Null if that cannot be the cause.
 */
export function withoutLimit(sent: Dialect, overflow: string): Dialect | null {
  const blamesLimit = MENTIONS_LIMIT.test(overflow) || /\b(?:completion|output)\b/i.test(overflow);
  return blamesLimit && sent.limit < LIMIT_FIELDS.length ? { ...sent, limit: LIMIT_FIELDS.length } : null;
}

/** Parallel requests meet the same refusal. Taking the maximum counts it once. */
export function mergeDialects(a: Dialect, b: Dialect): Dialect {
  return { limit: Math.max(a.limit, b.limit), format: Math.max(a.format, b.format) };
}

function responseFormat({ jsonSchema }: ModelCall, dialect: Dialect): object | undefined {
  const type = JSON_FORMATS[dialect.format];
  // Providers take only an object at the top.
  if (!type || jsonSchema?.type !== 'object') return undefined;
  return type === 'json_schema' ? { type, json_schema: { name: 'reply', schema: jsonSchema } } : { type };
}
