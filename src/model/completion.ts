import { z } from 'zod';
import type { Reply, Usage } from './model.js';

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

export interface Completion {
  /** Null where the model said nothing, or the body is no chat completion. */
  readonly reply: Reply | null;
  readonly finishReason: string | null;
  readonly usage: Usage | null;
}

/** Reads the body of a 200, of which any part may be missing. `position` makes ids for tool calls that lack one. */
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
