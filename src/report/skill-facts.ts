import { z } from 'zod';

export const capabilitySchema = z.object({
  kind: z.enum(['host', 'variable', 'program', 'tool', 'hook', 'command']),
  value: z.string(),
  file: z.string(),
  line: z.int().min(1),
});
/** Something that a skill can reach or do: a network host, an `allowed-tools` entry, a `!` command and so on. */
export type Capability = z.infer<typeof capabilitySchema>;

export const hostIdSchema = z.enum(['agentskills', 'claude-code', 'codex', 'openclaw', 'copilot']);
export type HostId = z.infer<typeof hostIdSchema>;

export const hostVerdictSchema = z.object({
  host: hostIdSchema,
  title: z.string(),
  verdict: z.enum(['loads', 'loads-with-caveats', 'does-not-load']),
  reasons: z.array(z.string()),
});
export type HostVerdict = z.infer<typeof hostVerdictSchema>;

export const tokenCostSchema = z.object({
  listing: z.int().describe('The name and description, paid in every conversation.'),
  body: z.int().describe('The instructions, paid when the skill loads.'),
  references: z.int().describe('The other Markdown files, paid only if the agent reads them.'),
});
export type TokenCost = z.infer<typeof tokenCostSchema>;
