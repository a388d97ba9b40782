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
    .regex(/^[^/\\]+\.ya?ml$/, 'Give the name of a file in `.github/workflows`, without the folder.')
    .default('skilldelta.yml')
    .describe('The file of the workflow that `/skilldelta recheck` runs again.'),
});
export type BotSettings = z.infer<typeof botSettingsSchema>;
