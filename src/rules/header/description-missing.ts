import type { SkillRule } from '../rule.js';
import { explainAbsence } from './required-field.js';

export const descriptionMissing: SkillRule = {
  id: 'description-missing',
  priority: 'P0',
  summary: 'The description is absent or blank.',
  check(skill) {
    const { description, hasAllFields } = skill.frontmatter;
    if (description !== null || !hasAllFields) return [];
    return [explainAbsence(skill, 'description', 'Write what the skill does and when to use it.')];
  },
};
