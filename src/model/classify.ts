import { parseJson } from '../common/json.js';
import { code } from '../common/text.js';
import type { Completion } from './completion.js';
import type { ModelFailure, Reply } from './model.js';
import type { HttpResult } from './transport.js';

const MAX_QUOTE_LENGTH = 300;

const OVERFLOW_PHRASES = [
  'context[ _](?:length|window|size|limit|overflow)',
  'ContextOverflow',
  '(?:prompt|input) is too long',
  'maximum prompt length',
  'input token count',
  'model token limit',
  'range of input length',
];
export const OVERFLOW = new RegExp(OVERFLOW_PHRASES.join('|'), 'i');
/** How OpenAI, Claude Code and Codex word it when they treat a reply that hit its limit as an error. */
export const CUT_OFF = /model output limit was reached|output token maximum|reason: max_(?:output_)?tokens/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/i;
const TOO_LARGE = 413;
const RETRYABLE_STATUSES = new Set([408, 409, 425]);

/** The result of one request, classified by what to do next. */
export type RequestResult =
  | { readonly kind: 'ok'; readonly value: Reply }
  | ModelFailure
  /** No request will succeed until the user acts. */
  | { readonly kind: 'refused'; readonly reason: string }
  | RetryableError;

/** The same request may succeed later. */
export interface RetryableError {
  readonly kind: 'retryable';
  readonly cause: 'rate-limit' | 'timeout' | 'other';
  readonly reason: string;
  readonly retryAfterMs: number | null;
}

/** `maxTokens` is the limit that the request set on the reply. */
export function classifyCompletion(
  { reply, finishReason, usage }: Completion,
  modelLabel: string,
  maxTokens: number,
): RequestResult {
  switch (finishReason?.toLowerCase()) {
    case 'length':
    case 'max_tokens':
    case 'max_output_tokens':
      return cutOff(modelLabel, reply);
    case 'model_length':
    case 'model_context_window_exceeded':
      return { kind: 'overflow', reason: `The conversation outgrew the context of ${modelLabel}.` };
    case 'content_filter':
      return { kind: 'error', reason: `A content filter withheld the reply of ${modelLabel}.` };
    case 'error':
    case 'insufficient_system_resource':
      return retryable('other', `The reply of ${modelLabel} broke off with an error.`);
    default:
      // Some servers report a normal finish even when the limit cut off a tool call or the reasoning.
      if (usage && usage.outputTokens >= maxTokens && isUnfinished(reply)) return cutOff(modelLabel, reply);
      return reply
        ? { kind: 'ok', value: reply }
        : retryable('other', `The reply of ${modelLabel} was empty or unreadable.`);
  }
}

function isUnfinished(reply: Reply | null): boolean {
  return reply === null || reply.toolCalls.some((call) => parseJson(call.arguments) === undefined);
}

function cutOff(modelLabel: string, reply: Reply | null): RequestResult {
  return { kind: 'cut-off', reason: `The reply of ${modelLabel} was cut off at \`reply-tokens\`.`, text: reply?.text };
}

export function classifyFailure(
  exchange: Exclude<HttpResult, { kind: 'answered' }>,
  modelLabel: string,
): RequestResult {
  if (exchange.kind === 'timed-out')
    return retryable('timeout', `No reply came from ${modelLabel} within \`request-seconds\`.`);
  const quoted = code(exchange.message, MAX_QUOTE_LENGTH);
  if (exchange.kind === 'unreachable') return retryable('other', `The connection to ${modelLabel} failed: ${quoted}.`);

  const { status, message, retryAfterMs } = exchange;
  const reason = `A request to ${modelLabel} got status ${status}: ${quoted}.`;
  if (status === 401 || BAD_KEY.test(message)) {
    // The provider's own words are left out, since they often show a part of the key.
    return { kind: 'refused', reason: `The API key for ${modelLabel} is missing or was refused (status ${status}).` };
  }
  if (status === 402 || NO_CREDIT.test(message)) return { kind: 'refused', reason };
  if (status === 429) return retryable('rate-limit', reason, retryAfterMs);
  if (status >= 500 || RETRYABLE_STATUSES.has(status)) return retryable('other', reason, retryAfterMs);
  if (status === 404) {
    return { kind: 'error', reason: `${reason} Check the model's name and the base URL, which often ends in \`/v1\`.` };
  }
  if (CUT_OFF.test(message)) return cutOff(modelLabel, null);
  if (status !== TOO_LARGE && !OVERFLOW.test(message)) return { kind: 'error', reason };
  return { kind: 'overflow', reason: `The conversation does not fit the context of ${modelLabel}: ${quoted}.` };
}

function retryable(cause: RetryableError['cause'], reason: string, retryAfterMs: number | null = null): RetryableError {
  return { kind: 'retryable', cause, reason, retryAfterMs };
}
