import { z } from 'zod';
import { type Report, reportSchema, type SkillReport } from './report.js';

const { schemaVersion, tool, head, base, skills } = reportSchema.shape;

export const cardSchema = z
  .object({ schemaVersion, tool, head, base, skill: skills.element })
  .meta({ title: 'skilldelta skill card' });
export type Card = z.infer<typeof cardSchema>;

export function cardOf(report: Report, skill: SkillReport): Card {
  return { schemaVersion: report.schemaVersion, tool: report.tool, head: report.head, base: report.base, skill };
}
