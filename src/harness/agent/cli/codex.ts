import { z } from 'zod';
import type { TranscriptEntry } from '../agent.js';
import { endingOfError, eventsIn, type Preset, type Turn } from './preset.js';

const status = z.string().default('completed');
const itemSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('agent_message'), text: z.string() }),
  z.object({ type: z.literal('command_execution'), command: z.string(), aggregated_output: z.string(), status }),
  z.object({ type: z.literal('file_change'), changes: z.unknown(), status }),
  z.object({ type: z.literal('web_search'), query: z.string(), status }),
]);

const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('item.completed'), item: itemSchema }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

export function readCodex(stdout: string): Turn {
  const events = eventsIn(stdout, eventSchema);
  const entries = events.flatMap((event) => (event.type === 'item.completed' ? [entryOf(event.item)] : []));
  const end = events.findLast((event) => event.type !== 'item.completed');
  if (end?.type !== 'turn.completed')
    return { entries, usage: null, ending: end ? endingOfError(end.error.message) : null };
  const usage = end.usage ? { inputTokens: end.usage.input_tokens, outputTokens: end.usage.output_tokens } : null;
  return { entries, usage, isUsageCumulative: true, ending: { kind: 'finished' } };
}

function entryOf(item: z.output<typeof itemSchema>): TranscriptEntry {
  if (item.type === 'agent_message') return { kind: 'assistant', text: item.text };
  const use = (name: string, input: unknown, result = ''): TranscriptEntry => ({
    kind: 'tool',
    name,
    arguments: JSON.stringify(input),
    result,
    failed: item.status !== 'completed',
  });
  switch (item.type) {
    case 'command_execution':
      return use('shell', { command: item.command }, item.aggregated_output);
    case 'file_change':
      return use('edit', { changes: item.changes });
    case 'web_search':
      return use('web_search', { query: item.query });
  }
}

// Codex's own sandbox cannot start inside ours.
const FLAGS = '--json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox';

export const codex: Preset = {
  program: 'codex',
  npmPackage: '@openai/codex',
  skillsFolder: '.agents/skills',
  run: `codex exec ${FLAGS} -`,
  resume: `codex exec resume --last ${FLAGS} -`,
  // A JSON string is a TOML string too.
  files: ({ model, baseUrl }) => ({
    '.codex/config.toml': `model = ${JSON.stringify(model)}
model_provider = "endpoint"
analytics.enabled = false
features.plugins = false

[model_providers.endpoint]
name = "endpoint"
base_url = ${JSON.stringify(baseUrl)}
env_key = "AGENT_API_KEY"
`,
  }),
  read: readCodex,
};
