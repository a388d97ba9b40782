import type { Rule } from '../rule.js';

export const writingRules: readonly Rule[] = [];
