import { z } from 'zod';
import { MAX_ROUNDS, MIN_ROUNDS } from '../../harness/stats/runs.js';
import { PROBLEMS } from '../../report/improvement.js';
import type { ReviewSettings } from '../../review/settings.js';
import type { BenchmarkSettings } from '../benchmark/settings.js';
import type { TriggersSettings } from '../triggers/settings.js';

export const MAX_ATTEMPTS = 10;

const textSchema = z.string().trim().min(1);

export const strategySchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z][a-z0-9-]{0,39}$/)
    .describe('Its name in reports and in the knowledge file.'),
  treats: z.array(z.enum(PROBLEMS)).min(1).describe('It is tried when the diagnosis has one of these problems.'),
  instructions: textSchema.describe('What the rewriter is told to do.'),
});
export type Strategy = z.infer<typeof strategySchema>;

export const improveSettingsSchema = z.strictObject({
  'rewriter-model': textSchema.optional().describe('The model that rewrites. By default, the one that runs the cases.'),
  attempts: z.int().min(1).max(MAX_ATTEMPTS).default(3).describe('The most rewrites of a body.'),
  target: z
    .number()
    .min(0)
    .max(100)
    .default(90)
    .describe('Stop at a proven rewrite that passes this percentage of the held-out checks.'),
  rounds: z
    .int()
    .min(MIN_ROUNDS)
    .max(MAX_ROUNDS)
    .optional()
    .describe(
      'Rounds on the held-out cases. By default `benchmark.rounds`, or more if that gives under 25 runs an arm.',
    ),
  seed: z.int().min(0).default(1).describe('Decides which cases and queries are held out.'),
  knowledge: textSchema
    .regex(/^(?![/\\]|[A-Za-z]:|(.*[/\\])?\.\.([/\\]|$))/, 'it must be a path within the repository')
    .default('.skilldelta/knowledge.jsonl')
    .describe("The file of outcomes, from the repository's root."),
  strategies: z
    .array(strategySchema)
    .default([])
    .describe('Strategies of your own. They go before the shipped ones, and replace one that has the same id.'),
});
export type ImproveSettings = z.infer<typeof improveSettingsSchema>;

export interface ImproveConfig extends ReviewSettings {
  readonly improve: ImproveSettings;
  readonly benchmark: BenchmarkSettings;
  readonly triggers: TriggersSettings;
}
