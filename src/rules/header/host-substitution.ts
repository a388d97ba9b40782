import type { SkillRule } from '../rule.js';

export const hostSubstitution: SkillRule = {
  id: 'host-substitution',
  priority: 'P1',
  cost: null,
  summary: 'Claude Code runs or replaces text that was meant literally.',
  check: () => [],
};
