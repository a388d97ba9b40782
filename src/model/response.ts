// Reads an endpoint's response, and decides what to do next.
import { z } from 'zod';
import { parseJson } from '../common/json.js';
import { code } from '../common/text.js';
import type { ModelFailure, Reply, Usage } from './model.js';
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

const toolCallSchema = z.looseObject({
  id: z.string().nullish(),
  function: z.looseObject({ name: z.string(), arguments: z.unknown().optional() }),
});

const messageSchema = z.looseObject({
  content: z.union([z.string(), z.array(z.looseObject({ type: z.string(), text: z.string().optional() }))]).nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(toolCallSchema).nullish(),
});
type WireMessage = z.infer<typeof messageSchema>;

const choicesSchema = z.object({
  // A message that was cut off can have any shape. Its finish reason must still be read.
  choices: z.array(z.object({ message: messageSchema.nullish().catch(null), finish_reason: z.string().nullish() })),
});

const usageSchema = z.object({
  usage: z.object({
    // No prompt is empty, so 0 is a proxy's way of saying that it does not know.
    prompt_tokens: z.int().positive(),
    completion_tokens: z.int().nonnegative(),
    total_tokens: z.int().nullish(),
  }),
});

interface Completion {
  /** Null where the model said nothing, or the body is no chat completion. */
  readonly reply: Reply | null;
  readonly finishReason: string | null;
  readonly usage: Usage | null;
}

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

/** Reads the body of a 200, of which any part may be missing. `position` makes ids for tool calls that have none. */
export function readCompletion(body: unknown, position: number): Completion {
  const choice = choicesSchema.safeParse(body).data?.choices[0];
  return {
    reply: choice?.message ? readReply(choice.message, position) : null,
    finishReason: choice?.finish_reason ?? null,
    usage: readUsage(body),
  };
}

function readUsage(body: unknown): Usage | null {
  const usage = usageSchema.safeParse(body).data?.usage;
  if (!usage) return null;
  // Some providers count reasoning in the total alone.
  const outputTokens = Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens);
  return { inputTokens: usage.prompt_tokens, outputTokens };
}

function readReply(message: WireMessage, position: number): Reply | null {
  const text = withoutReasoning(textOf(message)).trim();
  const calls = (message.tool_calls ?? []).map((call, index) => ({
    ...call,
    id: call.id?.length ? call.id : `call_${position}_${index}`,
  }));
  if (text === '' && calls.length === 0) return null;
  return {
    text,
    toolCalls: calls.map(({ id, function: { name, arguments: input } }) => ({
      id,
      name,
      arguments: typeof input === 'string' ? input : JSON.stringify(input ?? {}),
    })),
    message: { ...message, role: 'assistant', tool_calls: calls.length > 0 ? calls : undefined },
  };
}

function textOf({ content, refusal }: WireMessage): string {
  if (!Array.isArray(content)) return content ?? refusal ?? '';
  return content.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join('');
}

/** Only a leading block is reasoning. An answer may well be about the tags. */
function withoutReasoning(text: string): string {
  const [open, close] = ['<think>', '</think>'];
  const end = text.indexOf(close);
  if (text.trimStart().startsWith(open)) return end === -1 ? '' : text.slice(end + close.length);
  // Where the chat template opens the block, the reply has only its end, on a line of its own.
  const openedByTemplate = text[end - 1] === '\n' && !text.slice(0, end).includes(open);
  return openedByTemplate ? text.slice(end + close.length) : text;
}
