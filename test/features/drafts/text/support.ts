import { instructionsOf } from '../../../../src/features/drafts/text/instructions.js';
import { harnessSettingsSchema } from '../../../../src/harness/settings.js';
import { takeSnapshot } from '../../../../src/harness/snapshot.js';
import { demoSkill, skillMd } from '../../../support/skills.js';

/** A string is the body of `SKILL.md`, which starts on line 6. In a map of files, so is `body`. */
export async function snapshotOf(version) {
  const { body, ...files } = typeof version === 'string' ? { body: version } : version;
  const skill = await demoSkill({ 'SKILL.md': skillMd({ body }), ...files });
  return takeSnapshot(skill, { suites: [], checkers: new Set() }, harnessSettingsSchema.parse({}));
}

export async function read(version) {
  return instructionsOf(await snapshotOf(version));
}
