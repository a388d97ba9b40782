import { z } from 'zod';

export const judgeSettingsSchema = z.strictObject({});
export type JudgeSettings = z.infer<typeof judgeSettingsSchema>;
