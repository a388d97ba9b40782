import { parseJson } from '../common/json.js';
import { code } from '../common/text.js';
import type { Completion } from './completion.js';
import type { Fault, Reply } from './model.js';
import type { Exchange } from './transport.js';

const LONGEST_QUOTATION = 300;

const OVERFLOW_WORDINGS = [
  'context[ _](?:length|window|size|limit|overflow)',
  'ContextOverflow',
  '(?:prompt|input) is too long',
  'maximum prompt length',
  'input token count',
  'model token limit',
  'range of input length',
];
export const OVERFLOW = new RegExp(OVERFLOW_WORDINGS.join('|'), 'i');
/** As OpenAI, Claude Code and Codex say it, where a reply at its limit is an error. */
export const CUT_OFF = /model output limit was reached|output token maximum|reason: max_(?:output_)?tokens/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
const BAD_KEY = /API key not valid|API_KEY_INVALID/i;
const TOO_LARGE = 413;
const PASSING_STATUSES = new Set([408, 409, 425]);

/** What one request came to, by what is to be done about it. */
export type Attempt =
  | { readonly kind: 'ok'; readonly value: Reply }
  | Fault
  /** No request will succeed until the user acts. */
  | { readonly kind: 'refused'; readonly reason: string }
  | Setback;

/** The same request may succeed later. */
export interface Setback {
  readonly kind: 'setback';
  readonly cause: 'rate-limit' | 'timeout' | 'other';
  readonly reason: string;
  readonly retryAfterMs: number | null;
}

/** `maxTokens` is the limit that the request set on the reply. */
export function judgeCompletion({ reply, finishReason, usage }: Completion, who: string, maxTokens: number): Attempt {
  switch (finishReason?.toLowerCase()) {
    case 'length':
    case 'max_tokens':
    case 'max_output_tokens':
      return cutOff(who, reply);
    case 'model_length':
    case 'model_context_window_exceeded':
      return { kind: 'overflow', reason: `The conversation outgrew the context of ${who}.` };
    case 'content_filter':
      return { kind: 'error', reason: `A content filter withheld the reply of ${who}.` };
    case 'error':
    case 'insufficient_system_resource':
      return setback('other', `The reply of ${who} broke off with an error.`);
    default:
      // Some servers give the usual reason for a tool call or a thought that the limit ended.
      if (usage && usage.outputTokens >= maxTokens && isUnfinished(reply)) return cutOff(who, reply);
      return reply ? { kind: 'ok', value: reply } : setback('other', `The reply of ${who} was empty or unreadable.`);
  }
}

function isUnfinished(reply: Reply | null): boolean {
  return reply === null || reply.toolCalls.some((call) => parseJson(call.arguments) === undefined);
}

function cutOff(who: string, reply: Reply | null): Attempt {
  return { kind: 'cut-off', reason: `The reply of ${who} was cut off at \`reply-tokens\`.`, text: reply?.text };
}

export function judgeFailure(exchange: Exclude<Exchange, { kind: 'answered' }>, who: string): Attempt {
  if (exchange.kind === 'timed-out') return setback('timeout', `No reply came from ${who} within \`request-seconds\`.`);
  const quoted = code(exchange.message, LONGEST_QUOTATION);
  if (exchange.kind === 'unreachable') return setback('other', `The connection to ${who} failed: ${quoted}.`);

  const { status, message, retryAfterMs } = exchange;
  const reason = `A request to ${who} got status ${status}: ${quoted}.`;
  if (status === 401 || BAD_KEY.test(message)) {
    // The provider's own words are left out, since they often show a part of the key.
    return { kind: 'refused', reason: `The API key for ${who} is missing or was refused (status ${status}).` };
  }
  if (status === 402 || NO_CREDIT.test(message)) return { kind: 'refused', reason };
  if (status === 429) return setback('rate-limit', reason, retryAfterMs);
  if (status >= 500 || PASSING_STATUSES.has(status)) return setback('other', reason, retryAfterMs);
  if (status === 404) {
    return { kind: 'error', reason: `${reason} Check the model's name and the base URL, which often ends in \`/v1\`.` };
  }
  if (CUT_OFF.test(message)) return cutOff(who, null);
  if (status !== TOO_LARGE && !OVERFLOW.test(message)) return { kind: 'error', reason };
  return { kind: 'overflow', reason: `The conversation does not fit the context of ${who}: ${quoted}.` };
}

function setback(cause: Setback['cause'], reason: string, retryAfterMs: number | null = null): Setback {
  return { kind: 'setback', cause, reason, retryAfterMs };
}
