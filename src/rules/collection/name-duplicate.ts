import type { SkillRule } from '../rule.js';

export const nameDuplicate: SkillRule = {
  id: 'name-duplicate',
  priority: 'P1',
  cost: null,
  summary: 'Two different skills install under one name.',
  check: () => [],
};
