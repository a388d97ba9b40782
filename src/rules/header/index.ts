import type { Rule } from '../rule.js';
import { descriptionMissing } from './description-missing.js';
import { descriptionShort } from './description-short.js';
import { frontmatterInvalid } from './frontmatter-invalid.js';
import { skillMdMissing } from './skill-md-missing.js';

export const headerRules: readonly Rule[] = [skillMdMissing, frontmatterInvalid, descriptionMissing, descriptionShort];
