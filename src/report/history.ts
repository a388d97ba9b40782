import { z } from 'zod';

export const pastEvaluationSchema = z.object({});
export type PastEvaluation = z.infer<typeof pastEvaluationSchema>;
