import { z } from 'zod';
import { endingOfError } from './fault.js';
import { parseEvent, type Preset, type Turn } from './preset.js';

const count = z.number().default(0);
const envelopeSchema = z.object({
  ok: z.boolean(),
  final: z.string().nullish(),
  usage: z.object({ input: count, output: count, cacheRead: count, cacheWrite: count }).optional(),
  error: z.object({ message: z.string() }).optional(),
});

/** It prints one JSON document, which names the tools that it used but not what it did with them. */
export function readOpenClaw(stdout: string): Turn {
  const envelope = parseEvent(stdout, envelopeSchema);
  if (!envelope) return { entries: [], usage: null, ending: null };
  const { ok, final, usage, error } = envelope;
  return {
    entries: final ? [{ kind: 'assistant', text: final }] : [],
    usage: usage ? { inputTokens: usage.input + usage.cacheRead + usage.cacheWrite, outputTokens: usage.output } : null,
    hidesTools: true,
    ending: ok ? { kind: 'finished' } : endingOfError(error?.message ?? ''),
  };
}

export const openClaw: Preset = {
  program: 'openclaw',
  skillsFolder: '.agents/skills',
  run: 'openclaw agent exec --json --message-file - --config "$HOME/openclaw.json" --model "endpoint/$AGENT_MODEL"',
  resume: null,
  files: ({ model, baseUrl }) => ({
    'openclaw.json': JSON.stringify({
      models: {
        providers: {
          endpoint: {
            baseUrl,
            apiKey: '${AGENT_API_KEY}',
            api: 'openai-completions',
            models: [{ id: model, name: model }],
          },
        },
      },
    }),
  }),
  read: readOpenClaw,
};
