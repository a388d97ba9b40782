import { z } from 'zod';
import type { EvaluationSettings, ModelConfig } from '../evaluation.js';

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

export interface JudgeConfig extends ModelConfig {
  readonly judge: JudgeSettings;
}

export const judgeSettings = {
  schema: judgeSettingsSchema.prefault({}),
  asks: 'judge',
  input:
    '"true" has a model score the rubric criteria that a static check cannot. By default, the config file decides.',
  flag: { name: 'judge', help: 'have a model score the criteria that files cannot settle' },
  isEnabled: ({ config }) => config.judge.enabled,
} satisfies EvaluationSettings<JudgeConfig>;
