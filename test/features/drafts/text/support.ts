import { expect } from 'vitest';
import { fatesBetween } from '../../../../src/features/drafts/text/fate.js';
import { findQuotation, instructionsOf } from '../../../../src/features/drafts/text/instructions.js';
import { harnessSettingsSchema } from '../../../../src/harness/settings.js';
import { takeSnapshot } from '../../../../src/harness/snapshot.js';
import { demoSkill, skillMd } from '../../../support/skills.js';

export const RULE = 'List the ticket number of each change.';

/** A string is the body of `SKILL.md`, which starts on line 6. In a map of files, so is `body`. */
export async function snapshotOf(version) {
  const { body, ...files } = typeof version === 'string' ? { body: version } : version;
  const skill = await demoSkill({ 'SKILL.md': skillMd({ body }), ...files });
  return takeSnapshot(skill, { suites: [], checkers: new Set() }, harnessSettingsSchema.parse({}));
}

export async function read(version) {
  return instructionsOf(await snapshotOf(version));
}

/** The quotation goes through JSON, as one from the cache does. */
export async function fate(base, head, quote = 'ticket number of each change', literals = []) {
  const quotation = findQuotation(await read(base), quote);
  expect(quotation).not.toBeNull();
  return fatesBetween(await read(base), await read(head))(JSON.parse(JSON.stringify(quotation)), literals);
}
