import { z } from 'zod';

export const botSettingsSchema = z.strictObject({});
export type BotSettings = z.infer<typeof botSettingsSchema>;
