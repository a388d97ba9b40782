import type { Rule } from '../rule.js';
import { descriptionShort } from './description-short.js';

export const headerRules: readonly Rule[] = [descriptionShort];
