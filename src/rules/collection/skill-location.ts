import type { SkillRule } from '../rule.js';

export const skillLocation: SkillRule = {
  id: 'skill-location',
  priority: 'P1',
  cost: null,
  summary: 'A host will not find the skill where it lies.',
  check: () => [],
};
