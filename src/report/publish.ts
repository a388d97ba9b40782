import { z } from 'zod';

const conditionSchema = z.object({
  kind: z.enum(['checked', 'blockers', 'rubric', 'benchmark']),
  met: z.boolean(),
  partial: z.boolean().optional().describe('It is met by a benchmark that is not complete.'),
  reason: z.string().describe('Plain text, in which a pair of backticks marks code.'),
});
export type Condition = z.infer<typeof conditionSchema>;

export const clearanceSchema = z.object({
  publishable: z.boolean(),
  conditions: z.array(conditionSchema).describe('The skill may ship if all are met.'),
});
export type Clearance = z.infer<typeof clearanceSchema>;
