import type { SkillRule } from '../rule.js';

export const scriptInvocation: SkillRule = {
  id: 'script-invocation',
  priority: 'P1',
  cost: null,
  summary: 'A documented command cannot work.',
  check: () => [],
};
