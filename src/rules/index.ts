import { collectionRules } from './collection/index.js';
import { headerRules } from './header/index.js';
import { referenceRules } from './references/index.js';
import type { Rule } from './rule.js';
import { scriptRules } from './scripts/index.js';
import { securityRules } from './security/index.js';
import { writingRules } from './writing/index.js';

export const RULES: readonly Rule[] = [
  ...headerRules,
  ...referenceRules,
  ...scriptRules,
  ...securityRules,
  ...writingRules,
  ...collectionRules,
];
