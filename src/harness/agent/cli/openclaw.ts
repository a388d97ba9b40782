import { z } from 'zod';
import { HOME_PATH } from '../../sandbox/sandbox.js';
import type { RunEnding, TranscriptEntry } from '../agent.js';
import { endingOfError, parseEvent, type Preset, REPLY_CUT_OFF, type Turn } from './preset.js';

const SKILLS_FOLDER = '.agents/skills';
const LAST_TRACE = '"stage":"session:after"';

const count = z.number().default(0);
const envelopeSchema = z.object({
  ok: z.boolean(),
  final: z.string().nullish(),
  usage: z.object({ input: count, output: count, cacheRead: count, cacheWrite: count }).optional(),
  error: z.object({ message: z.string() }).optional(),
});

const blockSchema = z.object({
  type: z.string(),
  text: z.string().default(''),
  id: z.string().optional(),
  name: z.string().default(''),
  arguments: z.unknown().optional(),
});
const messageSchema = z.object({
  role: z.string(),
  content: z.array(blockSchema).catch([]),
  toolCallId: z.string().optional(),
  isError: z.boolean().default(false),
  stopReason: z.string().nullish(),
});
const traceSchema = z.object({ messages: z.array(messageSchema) });

/** It prints one JSON document without the tool calls. The script adds the last line of the trace, which has them. */
export function readOpenClaw(stdout: string): Turn {
  const lines = stdout.trimEnd().split('\n');
  const trace = lines.at(-1)?.includes(LAST_TRACE) ? parseEvent(lines.pop() ?? '', traceSchema) : undefined;
  const envelope = parseEvent(lines.join('\n'), envelopeSchema);
  if (!envelope) return { entries: [], usage: null, ending: null };
  const { ok, final, usage, error } = envelope;
  const reply: TranscriptEntry[] = final ? [{ kind: 'assistant', text: final }] : [];
  const isCutOff = trace?.messages.findLast(({ role }) => role === 'assistant')?.stopReason === 'length';
  const ending: RunEnding = ok ? { kind: 'finished' } : endingOfError(error?.message ?? '');
  return {
    ...(trace ? { entries: [...toolCallsIn(trace.messages), ...reply] } : { entries: reply, hidesTools: true }),
    usage: usage ? { inputTokens: usage.input + usage.cacheRead + usage.cacheWrite, outputTokens: usage.output } : null,
    ending: isCutOff ? REPLY_CUT_OFF : ending,
  };
}

function toolCallsIn(messages: readonly z.output<typeof messageSchema>[]): TranscriptEntry[] {
  const answers = new Map(messages.filter(({ role }) => role === 'toolResult').map((one) => [one.toolCallId, one]));
  const calls = messages.flatMap(({ content }) => content.filter(({ type }) => type === 'toolCall'));
  return calls.map(({ id, name, arguments: input }) => {
    const { content = [], isError: failed = true } = answers.get(id) ?? {};
    const result = content.map(({ text }) => text).join('\n');
    return { kind: 'tool', name, arguments: JSON.stringify(input ?? {}), result, failed };
  });
}

export const openClaw: Preset = {
  program: 'openclaw',
  npmPackage: 'openclaw',
  skillsFolder: SKILLS_FOLDER,
  run: `OPENCLAW_CACHE_TRACE=1 OPENCLAW_CACHE_TRACE_FILE=/tmp/trace OPENCLAW_CACHE_TRACE_SYSTEM=0 \\
  openclaw agent exec --json --message-file - --config "$HOME/openclaw.json" --model "endpoint/$AGENT_MODEL"
status=$?
grep -s '${LAST_TRACE}' /tmp/trace | tail -n 1
exit $status`,
  resume: null,
  files: ({ model, baseUrl }) => ({
    'openclaw.json': JSON.stringify({
      // By itself, `agent exec` neither looks for skills in the home nor reads a file there.
      skills: { load: { extraDirs: [`${HOME_PATH}/${SKILLS_FOLDER}`] } },
      tools: { fs: { workspaceOnly: false } },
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
