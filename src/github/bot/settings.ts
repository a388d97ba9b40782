import { z } from 'zod';

export const botSettingsSchema = z.strictObject({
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
