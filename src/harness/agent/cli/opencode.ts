import { z } from 'zod';
import { sum } from '../../../common/collections.js';
import type { RunEnding, TranscriptEntry } from '../agent.js';
import { endingOfError, eventsIn, REPLY_CUT_OFF, type Turn } from './preset.js';

const count = z.number().default(0);
const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({
    type: z.literal('tool_use'),
    part: z.object({
      tool: z.string(),
      state: z.object({ input: z.unknown(), output: z.string().default(''), error: z.string().optional() }),
    }),
  }),
  z.object({
    type: z.literal('step_finish'),
    part: z.object({
      reason: z.string(),
      tokens: z.object({
        input: count,
        output: count,
        reasoning: count,
        cache: z.object({ read: count, write: count }),
      }),
    }),
  }),
  z.object({
    type: z.literal('error'),
    error: z.object({ name: z.string(), data: z.object({ message: z.string().default('') }).optional() }),
  }),
]);

export function readOpenCode(stdout: string): Turn {
  const events = eventsIn(stdout, eventSchema);
  const entries = events.flatMap((event): TranscriptEntry[] => {
    if (event.type === 'text') return [{ kind: 'assistant', text: event.part.text }];
    if (event.type !== 'tool_use') return [];
    const { input, output, error } = event.part.state;
    const use = { name: event.part.tool, arguments: JSON.stringify(input ?? {}) };
    return [{ kind: 'tool', ...use, result: error ?? output, failed: error !== undefined }];
  });
  const steps = events.flatMap((event) => (event.type === 'step_finish' ? [event.part.tokens] : []));
  const usage = {
    inputTokens: sum(steps.map(({ input, cache }) => input + cache.read + cache.write)),
    outputTokens: sum(steps.map(({ output, reasoning }) => output + reasoning)),
  };
  return { entries, usage, ending: endingOf(events.at(-1)) };
}

function endingOf(last: z.output<typeof eventSchema> | undefined): RunEnding | null {
  if (last?.type === 'error') return endingOfError(`${last.error.name} ${last.error.data?.message ?? ''}`);
  if (last?.type !== 'step_finish' || last.part.reason === 'tool-calls') return null;
  return last.part.reason === 'length' ? REPLY_CUT_OFF : { kind: 'finished' };
}
