import { z } from 'zod';

export const publishSettingsSchema = z.strictObject({
  'require-benchmark': z
    .boolean()
    .default(false)
    .describe('A skill needs a benchmark result for exactly its content, in which it is no worse than no skill.'),
  'require-gain': z
    .boolean()
    .default(false)
    .describe('A skill needs such a result, and its verdict must be `improved`.'),
  'benchmark-exempt': z
    .preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(z.string().trim().min(1)))
    .default([])
    .describe('Skills, folders of skills or globs that may ship without a benchmark.'),
});
export type PublishSettings = z.infer<typeof publishSettingsSchema>;
