import { z } from 'zod';

export const improveSettingsSchema = z.strictObject({});
export type ImproveSettings = z.infer<typeof improveSettingsSchema>;
