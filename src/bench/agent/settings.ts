import { z } from 'zod';

export const agentSettingsSchema = z.strictObject({
  steps: z.int().min(1).max(500).default(30).describe('The most model calls that one message from the user may take.'),
  'user-turns': z.int().min(1).max(100).default(6).describe('The most answers that a simulated user gives.'),
});
export type AgentSettings = z.infer<typeof agentSettingsSchema>;
