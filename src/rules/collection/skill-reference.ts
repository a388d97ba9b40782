import type { SkillRule } from '../rule.js';

export const skillReference: SkillRule = {
  id: 'skill-reference',
  priority: 'P1',
  cost: null,
  summary: 'The text calls a skill that the agent cannot start.',
  check: () => [],
};
