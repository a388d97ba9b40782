import { z } from 'zod';
import type { HarnessSettings } from '../../harness/settings.js';
import { PROFILE_MODES, type ProfileMode } from '../../report/profile.js';
import type { ReviewSettings } from '../../review/settings.js';

const pathSchema = z.string().trim().min(1);
const pathsSchema = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(pathSchema));

export const profileSettingsSchema = z.strictObject({
  mode: z.enum(PROFILE_MODES).default('standard').describe('How thorough a profile is.'),
  weights: z
    .record(z.string(), z.number().nonnegative())
    .default({})
    .describe("By dimension: a weight in place of the rubric's."),
  rubric: pathSchema.optional().describe("A file that changes or adds dimensions, from the repository's root."),
  suites: pathsSchema.default([]).describe("Suites of your own tasks, from the repository's root."),
  logs: pathsSchema.default([]).describe("JSON Lines logs of real use, or their folders, from the repository's root."),
  skills: z.boolean().default(true).describe("Give the agent the repository's skills."),
  judge: z.boolean().default(false).describe('Ask the judge model for an opinion, which is not part of the score.'),
  'fail-on-alert': z
    .boolean()
    .default(true)
    .describe('Fail when a dimension has dropped, so that GitHub mails someone.'),
});
export type ProfileSettings = z.infer<typeof profileSettingsSchema>;

export interface ModeSize {
  /** How many of each dimension's shipped tasks are run. Always the same ones, so that profiles can be compared. */
  readonly tasksPerDimension: number;
  readonly probes: number;
  readonly repeats: number;
  /** How far back the logs count. */
  readonly days: number;
}

export const MODE_SIZES: Readonly<Record<ProfileMode, ModeSize>> = {
  quick: { tasksPerDimension: 1, probes: 1, repeats: 1, days: 3 },
  standard: { tasksPerDimension: 2, probes: 2, repeats: 1, days: 7 },
  deep: { tasksPerDimension: Infinity, probes: 3, repeats: 3, days: 30 },
};

export interface ProfileConfig extends Pick<ReviewSettings, 'paths' | 'exclude'> {
  readonly profile: ProfileSettings;
  readonly benchmark: HarnessSettings;
}
