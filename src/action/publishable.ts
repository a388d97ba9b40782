import { isOpen, type Priority } from '../report/finding.js';
import type { Report, SkillReport } from '../report/report.js';

const LOWEST_RUBRIC_TOTAL = 60;
const LOWEST_RUBRIC_TOTAL_WITH_P1 = 70;

/** The publish gate, over the skills that were checked. Old findings count, and report-only does not soften it. */
export function isPublishable({ gate, notices, skills }: Report): boolean {
  if (!gate.complete || notices.some(({ kind }) => kind === 'policy-invalid')) return false;
  return skills.every((skill) => skill.change === 'removed' || mayShip(skill));
}

function mayShip({ findings, scores }: SkillReport): boolean {
  const has = (priority: Priority): boolean =>
    findings.some((finding) => finding.priority === priority && (isOpen(finding) || finding.waiver?.pending));
  const total = scores.rubric.head;
  return !has('P0') && total !== null && total >= (has('P1') ? LOWEST_RUBRIC_TOTAL_WITH_P1 : LOWEST_RUBRIC_TOTAL);
}
