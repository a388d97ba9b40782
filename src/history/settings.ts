import { z } from 'zod';

const BRANCH_NAME = /^(?!.*(\.\.|\.lock(\/|$)|\.$))(?!HEAD$|refs\/)\w[\w.-]*(\/\w[\w.-]*)*$/;

export const historySettingsSchema = z.strictObject({
  branch: z
    .string()
    .regex(BRANCH_NAME, 'Give a branch name made of letters, digits, `-`, `_`, `.` and `/`.')
    .default('skilldelta-history')
    .describe('The branch that holds the history. It shares no commit with the others.'),
  'refresh-days': z
    .int()
    .min(1)
    .default(90)
    .describe(
      'After this many days, an unchanged skill is benchmarked again, since a model can change under its name.',
    ),
  alert: z.boolean().default(true).describe('Keep one issue that lists the skills whose results have dropped.'),
  'alert-drop': z
    .int()
    .min(1)
    .max(100)
    .default(10)
    .describe("How many points a score, or a benchmark's gain, must fall to be in that issue."),
  'alert-days': z
    .int()
    .min(1)
    .default(30)
    .describe('After this many days, a lower result counts as accepted and leaves that issue.'),
});
export type HistorySettings = z.infer<typeof historySettingsSchema>;
