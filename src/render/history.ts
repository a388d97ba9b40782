import type { SkillReport } from '../report/report.js';

/** For the card. */
export const pastEvaluations = (skill: SkillReport): string => (void skill, '');
