import { z } from 'zod';

export const judgeSettingsSchema = z.strictObject({
  enabled: z.boolean().default(false).describe('Let the Action ask a model for the criteria that files cannot settle.'),
  characters: z
    .int()
    .min(1000)
    .max(2_000_000)
    .default(100_000)
    .describe("The most text of a skill's files that the judge is shown."),
});
export type JudgeSettings = z.infer<typeof judgeSettingsSchema>;
