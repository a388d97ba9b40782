import type { Rule } from '../rule.js';
import { hardcodedSecret } from './hardcoded-secret.js';
import { hiddenText } from './hidden-text.js';

export const securityRules: readonly Rule[] = [hardcodedSecret, hiddenText];
