import type { Rule } from '../rule.js';

export const collectionRules: readonly Rule[] = [];
