import { z } from 'zod';

export const hostIdSchema = z.enum([
  'agentskills',
  'claude-code',
  'codex',
  'openclaw',
  'copilot',
  'claude-ai',
  'gemini-cli',
]);
export type HostId = z.infer<typeof hostIdSchema>;

export const hostVerdictSchema = z.object({
  host: hostIdSchema,
  title: z.string(),
  verdict: z.enum(['loads', 'loads-with-caveats', 'does-not-load']),
  reasons: z.array(z.string()),
});
export type HostVerdict = z.infer<typeof hostVerdictSchema>;
