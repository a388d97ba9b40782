import { z } from 'zod';

export const publishSettingsSchema = z.strictObject({});
export type PublishSettings = z.infer<typeof publishSettingsSchema>;
