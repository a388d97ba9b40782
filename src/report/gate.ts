import { type Finding, isOpen } from './finding.js';
import type { Gate, SkillReport } from './report.js';

/** Whether this finding is among the reasons that the gate fails, or would fail if it were not report-only. */
export function blocks(finding: Finding, { failOn }: Pick<Gate, 'failOn'>): boolean {
  if (finding.priority === 'P0') return finding.status === 'new' || (isOpen(finding) && failOn.includes('any-p0'));
  return finding.priority === 'P1' && finding.status === 'new' && failOn.includes('new-p1');
}

/** The capabilities that this change adds. For a new skill, that is all of them. */
export function addedCapabilities(skill: SkillReport): SkillReport['capabilities'] {
  return skill.capabilities.filter(({ added }) => added);
}
