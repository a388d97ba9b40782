import { z } from 'zod';
import { benchmarkSchema } from './benchmark.js';
import { SCORING_METHOD } from './scores.js';

export const pastBenchmarkSchema = z
  .object({
    date: z.iso.datetime(),
    model: z.string(),
    agent: z.string(),
    judge: z.string(),
    verdict: benchmarkSchema.shape.verdict,
    withSkill: z.number().describe('The pass rate, from 0 to 1.'),
    withoutSkill: z.number(),
    gain: z.object({ mean: z.number(), low: z.number(), high: z.number() }).describe('With its 90% interval.'),
    cases: z.int(),
    runs: z.int().describe('In each arm.'),
    leftOut: z.int().describe('Cases that could not run.'),
    card: z.object({ score: z.number(), label: z.string(), costRatio: z.number() }).nullable(),
  })
  .describe('A benchmark against no skill.');
export type PastBenchmark = z.infer<typeof pastBenchmarkSchema>;

export const pastEvaluationSchema = z.object({
  date: z.iso.datetime().describe('When this version, or these scores for it, were first recorded.'),
  commit: z.string().nullable(),
  contentHash: z.string().nullable(),
  method: z.int().optional().describe('How it was scored. Scores of two methods cannot be compared.'),
  static: z.number().nullable(),
  rubric: z.number().nullable().describe('Without the criteria that need a model.'),
  criteria: z.int().optional().describe('How many criteria the rubric total rests on.'),
  blockers: z.int().describe('Open P0 findings.'),
  benchmarks: z.array(pastBenchmarkSchema).describe('The benchmarks of this version, oldest first.'),
});
export type PastEvaluation = z.infer<typeof pastEvaluationSchema>;

/** The evaluations whose scores can be compared with today's. */
export function comparableEvaluations(history: readonly PastEvaluation[]): PastEvaluation[] {
  return history.filter(({ method }) => method === SCORING_METHOD);
}

/** A skill whose results got worse recently. */
export interface Drop {
  readonly path: string;
  /** Each thing that got worse, as a message. */
  readonly losses: readonly string[];
  /** The first result that was worse, and where the skill was then. */
  readonly since: { readonly date: string; readonly commit: string | null; readonly path: string };
}
