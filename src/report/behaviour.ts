import { z } from 'zod';

export const tokenCostSchema = z.object({
  listing: z.int().describe('The name and description, paid in every conversation. 0 if only the user starts it.'),
  body: z.int().describe('The instructions, paid when the skill loads.'),
  references: z.int().describe('The other Markdown files, paid only if the agent reads them.'),
});
export type TokenCost = z.infer<typeof tokenCostSchema>;

const settingChangeSchema = z.object({
  key: z.string(),
  before: z.string().nullable().describe('Null where it is not set.'),
  after: z.string().nullable(),
});
export type SettingChange = z.infer<typeof settingChangeSchema>;

const removedRuleSchema = z.object({
  file: z.string().describe('Relative to the skill.'),
  line: z.int().min(1).describe('On the base.'),
  text: z.string(),
  now: z.string().optional().describe('The weaker or opposite sentence that took its place.'),
});
export type RemovedRule = z.infer<typeof removedRuleSchema>;

export const behaviourSchema = z.object({
  tokens: tokenCostSchema.describe('What the change adds. Negative for what it saves.'),
  previousDescription: z.string().nullable().describe('Null unless the change rewords the description.'),
  settings: z.array(settingChangeSchema).describe('The changed settings that decide how the skill is started.'),
  removedRules: z.array(removedRuleSchema).describe('The hard rules that were deleted, and not moved or reworded.'),
});
/** What a change does to the way an agent uses a skill. A diff hides these facts, or buries them. */
export type Behaviour = z.infer<typeof behaviourSchema>;
