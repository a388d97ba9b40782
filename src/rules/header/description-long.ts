import { plural } from '../../common/text.js';
import { atField, type SkillRule } from '../rule.js';
import { whoRefuses } from './fields.js';
import { MAX_DESCRIPTION_LENGTH } from './known-fields.js';

export const descriptionLong: SkillRule = {
  id: 'description-long',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 5 },
  summary: 'The description is over 1,024 characters.',
  check(skill, context) {
    const length = Array.from(skill.frontmatter.description ?? '').length;
    if (length <= MAX_DESCRIPTION_LENGTH) return [];
    const refusal = whoRefuses('long-description', context);
    const message = `The description has ${plural(length, 'character')}, and ${refusal ?? 'some other hosts refuse'} a skill with more than 1,024. Cut at least ${length - MAX_DESCRIPTION_LENGTH}, and move the detail into the instructions.`;
    return [{ ...atField(skill, 'description'), message, ...(refusal === null && { priority: 'P2' }) }];
  },
};
