import { z } from 'zod';
import { benchmarkSettingsSchema } from '../bench/settings.js';
import { reviewSettingsSchema } from '../review/policy.js';

/** `.skilldelta.yml`. Each part owns its keys and their defaults. */
export const configSchema = z
  .strictObject({
    ...reviewSettingsSchema.shape,
    rubric: z.string().trim().min(1).optional().describe("A rubric file, from the repository's root."),
    benchmark: benchmarkSettingsSchema.prefault({}),
  })
  .meta({ title: 'skilldelta configuration' });

export type Config = z.infer<typeof configSchema>;
