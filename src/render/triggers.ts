import type { Report, SkillReport } from '../report/report.js';
import type { Palette } from './palette.js';

/** For the comment. `most` is the longest that a list may be. */
export const triggerChanges = (report: Report, most: number): string => (void [report, most], '');
/** For the card. */
export const triggerDetails = (skill: SkillReport): string => (void skill, '');
/** For the terminal. */
export const triggerLines = (skill: SkillReport, palette: Palette): string[] => (void [skill, palette], []);
