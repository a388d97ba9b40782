import { z } from 'zod';
import { EVALUATION_SCHEMAS } from '../features/evaluations.js';
import { improveSettingsSchema } from '../features/improve/settings.js';
import { profileSettingsSchema } from '../features/profile/settings.js';
import { publishSettingsSchema } from '../features/publish/settings.js';
import { historySettingsSchema } from '../history/settings.js';
import { reviewSettingsSchema } from '../review/settings.js';

const botSettingsSchema = z.strictObject({
  'max-review-comments': z
    .int()
    .min(0)
    .max(50)
    .default(10)
    .describe('The most comments on changed lines that one push gets. Blockers come first.'),
  workflow: z
    .string()
    .min(1)
    .default('skilldelta')
    .describe('The workflow that `/skilldelta recheck` runs again: its `name`, or the name of its file.'),
});

/** `.skilldelta.yml`. Each part owns its keys and their defaults. */
export const configSchema = z
  .strictObject({
    ...reviewSettingsSchema.shape,
    rubric: z.string().trim().min(1).optional().describe("A rubric file, from the repository's root."),
    ...EVALUATION_SCHEMAS,
    improve: improveSettingsSchema.prefault({}),
    bot: botSettingsSchema.prefault({}),
    history: historySettingsSchema.prefault({}),
    publish: publishSettingsSchema.prefault({}),
    profile: profileSettingsSchema.prefault({}),
  })
  .meta({ title: 'skilldelta configuration' });

export type Config = z.infer<typeof configSchema>;
