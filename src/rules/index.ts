import { collectionRules } from './collection/index.js';
import { waiverInvalid } from './collection/waiver-invalid.js';
import { headerRules } from './header/index.js';
import { referenceRules } from './references/index.js';
import type { Rule } from './rule.js';
import { scriptRules } from './scripts/index.js';
import { securityRules } from './security/index.js';
import { writingRules } from './writing/index.js';

const skillRules: readonly Rule[] = [
  ...headerRules,
  ...referenceRules,
  ...scriptRules,
  ...securityRules,
  ...writingRules,
  ...collectionRules,
];

export const RULES: readonly Rule[] = [...skillRules, waiverInvalid(skillRules.map(({ id }) => id))];
