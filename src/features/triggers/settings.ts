import { z } from 'zod';
import type { EvaluationSettings, ModelConfig } from '../evaluation.js';

export const MIN_RUNS = 3;
export const MAX_RUNS = 20;

export const triggersSettingsSchema = z.strictObject({
  runs: z.int().min(MIN_RUNS).max(MAX_RUNS).default(3).describe('How often each query is run.'),
  siblings: z
    .int()
    .min(0)
    .max(1000)
    .default(50)
    .describe('The most siblings that the model is shown. Those with the most similar descriptions come first.'),
  'sibling-sets': z
    .int()
    .min(0)
    .max(1000)
    .default(5)
    .describe('With a base: the most siblings whose own queries are run, to see whether they lose any.'),
  sets: z
    .array(z.string().trim().min(1))
    .default([])
    .describe("More places for a query set, in which `{skill}` is the skill's path and `{name}` is its folder's name."),
});
export type TriggersSettings = z.infer<typeof triggersSettingsSchema>;

export interface TriggersConfig extends ModelConfig {
  readonly triggers: TriggersSettings;
}

export const triggersSettings = {
  schema: triggersSettingsSchema.prefault({}),
  asks: 'model',
  input: '"false" turns off the trigger tests. By default, they run when a model is set and a description changes.',
  impliedBy: ['benchmark', 'judge'],
  // Without a base, no description has changed.
  isEnabled: ({ config, base }) => base !== null && config.benchmark.models.length > 0,
} satisfies EvaluationSettings<TriggersConfig>;
