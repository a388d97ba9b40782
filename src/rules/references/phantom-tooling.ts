import type { SkillRule } from '../rule.js';
import { findMissingFiles } from './missing-files.js';

export const phantomTooling: SkillRule = {
  id: 'phantom-tooling',
  priority: 'P0',
  cost: { dimension: 'code', each: 30 },
  summary: 'The skill tells the agent to run a script of its own that it does not ship.',
  check(skill, context) {
    return findMissingFiles(skill, context).flatMap(({ isPhantom, observation }) => (isPhantom ? [observation] : []));
  },
};
