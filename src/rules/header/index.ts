import type { Rule } from '../rule.js';
import { descriptionLong } from './description-long.js';
import { descriptionMissing } from './description-missing.js';
import { descriptionShort } from './description-short.js';
import { descriptionUnrelated } from './description-unrelated.js';
import { fileEncoding } from './file-encoding.js';
import { frontmatterField } from './frontmatter-field.js';
import { frontmatterInvalid } from './frontmatter-invalid.js';
import { hostMetadata } from './host-metadata.js';
import { nameInvalid } from './name-invalid.js';
import { noLicense } from './no-license.js';
import { noVersion } from './no-version.js';
import { skillMdMissing } from './skill-md-missing.js';

export const headerRules: readonly Rule[] = [
  skillMdMissing,
  frontmatterInvalid,
  descriptionMissing,
  descriptionShort,
  nameInvalid,
  descriptionLong,
  descriptionUnrelated,
  frontmatterField,
  hostMetadata,
  fileEncoding,
  noLicense,
  noVersion,
];
