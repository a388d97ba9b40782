import type { SkillRule } from '../rule.js';

export const suiteInvalid: SkillRule = {
  id: 'suite-invalid',
  priority: 'P1',
  cost: null,
  summary: 'The eval suite cannot run as written.',
  check: () => [],
};
