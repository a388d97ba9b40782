import type { SkillRule } from '../rule.js';

export const leftoverText: SkillRule = {
  id: 'leftover-text',
  priority: 'P1',
  cost: null,
  summary: 'A stray tag of a tool call was left in the text.',
  check: () => [],
};
