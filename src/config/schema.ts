import { z } from 'zod';
import { benchmarkSettingsSchema } from '../bench/settings.js';
import { botSettingsSchema } from '../bot/settings.js';
import { historySettingsSchema } from '../history/settings.js';
import { improveSettingsSchema } from '../improve/settings.js';
import { judgeSettingsSchema } from '../judge/settings.js';
import { profileSettingsSchema } from '../profile/settings.js';
import { publishSettingsSchema } from '../publish/settings.js';
import { triggersSettingsSchema } from '../triggers/settings.js';
import { reviewSettingsSchema } from '../review/policy.js';

/** `.skilldelta.yml`. Each part owns its keys and their defaults. */
export const configSchema = z
  .strictObject({
    ...reviewSettingsSchema.shape,
    rubric: z.string().trim().min(1).optional().describe("A rubric file, from the repository's root."),
    benchmark: benchmarkSettingsSchema.prefault({}),
    judge: judgeSettingsSchema.prefault({}),
    triggers: triggersSettingsSchema.prefault({}),
    improve: improveSettingsSchema.prefault({}),
    bot: botSettingsSchema.prefault({}),
    history: historySettingsSchema.prefault({}),
    publish: publishSettingsSchema.prefault({}),
    profile: profileSettingsSchema.prefault({}),
  })
  .meta({ title: 'skilldelta configuration' });

export type Config = z.infer<typeof configSchema>;
