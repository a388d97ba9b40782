import { z } from 'zod';
import { type HarnessSettings, harnessSettingsSchema } from '../../harness/settings.js';
import type { EvaluationSettings } from '../evaluation.js';

/** Where the workspaces go, below a review's output folder. */
export const WORKSPACES_FOLDER = 'benchmarks';

export const benchmarkSettingsSchema = z.strictObject({
  enabled: z.boolean().default(false).describe('Let the Action benchmark each skill that a change touches.'),
  required: z
    .boolean()
    .default(false)
    .describe(
      'Benchmark as `enabled` does, and fail the gate when that cannot finish, has no key, or can no longer run.',
    ),
  draft: z
    .union([z.boolean(), z.literal('gate')])
    .default(false)
    .describe('Have a model draft cases for each changed skill. With `gate`, a regression on them fails the gate.'),
  'three-arms': z.boolean().default(false).describe('Also run a changed skill against no skill, for the card score.'),
  ...harnessSettingsSchema.shape,
});
export type BenchmarkSettings = z.infer<typeof benchmarkSettingsSchema> & HarnessSettings;

export interface BenchmarkConfig {
  readonly benchmark: BenchmarkSettings;
  /** A benchmark mentions earlier attempts to improve the skill, which this file records. */
  readonly improve: { readonly knowledge: string };
}

export const benchmarkSettings = {
  schema: benchmarkSettingsSchema.prefault({}),
  asks: 'model',
  input: '"true" benchmarks each touched skill that has a suite. By default, the config file decides.',
  flag: { name: 'bench', help: 'also benchmark each skill that has a suite; with --judge, test its triggers too' },
  impliedBy: ['draft'],
  isEnabled: ({ config: { benchmark } }) => benchmark.enabled || benchmark.required || benchmark.draft !== false,
} satisfies EvaluationSettings<BenchmarkConfig>;
