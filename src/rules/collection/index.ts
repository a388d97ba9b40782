import type { Rule } from '../rule.js';
import { limitExceeded } from './limit-exceeded.js';
import { manifestDrift } from './manifest-drift.js';
import { triggerOverlap } from './trigger-overlap.js';

export const collectionRules: readonly Rule[] = [limitExceeded, manifestDrift, triggerOverlap];
