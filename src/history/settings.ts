import { z } from 'zod';

export const historySettingsSchema = z.strictObject({});
export type HistorySettings = z.infer<typeof historySettingsSchema>;
