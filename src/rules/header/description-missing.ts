import type { SkillRule } from '../rule.js';
import { explainMissingField, lowerIfHostsLoad } from './fields.js';

export const descriptionMissing: SkillRule = {
  id: 'description-missing',
  priority: 'P0',
  cost: { dimension: 'configuration', each: 20 },
  summary: 'The description is absent or blank.',
  check(skill, context) {
    const { description, hasAllFields } = skill.frontmatter;
    if (description !== null || !hasAllFields) return [];
    const absence = explainMissingField(skill, 'description', 'Write what the skill does and when to use it.');
    return [lowerIfHostsLoad(absence, 'no-description', context)];
  },
};
