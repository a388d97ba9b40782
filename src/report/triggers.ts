import { z } from 'zod';

export const triggerResultSchema = z.object({});
export type TriggerResult = z.infer<typeof triggerResultSchema>;
