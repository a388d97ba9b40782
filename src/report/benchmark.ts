import { z } from 'zod';

export const benchmarkSchema = z.object({
  verdict: z.enum([
    'improved',
    'regressed',
    'no-large-change',
    'inconclusive',
    'dependency-gated',
    'skipped',
    'incomplete',
  ]),
});
export type Benchmark = z.infer<typeof benchmarkSchema>;
