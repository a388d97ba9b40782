import { z } from 'zod';

export const profileSettingsSchema = z.strictObject({});
export type ProfileSettings = z.infer<typeof profileSettingsSchema>;
