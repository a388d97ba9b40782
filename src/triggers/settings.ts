import { z } from 'zod';

export const triggersSettingsSchema = z.strictObject({});
export type TriggersSettings = z.infer<typeof triggersSettingsSchema>;
