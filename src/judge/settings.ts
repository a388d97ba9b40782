import { z } from 'zod';

export const judgeSettingsSchema = z.strictObject({
  enabled: z.boolean().default(false).describe('Let the Action ask a model for the criteria that files cannot settle.'),
});
export type JudgeSettings = z.infer<typeof judgeSettingsSchema>;
