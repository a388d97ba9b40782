import { posix } from 'node:path';
import { plainText } from '../output/document.js';
import { comparePriorities, type Finding } from '../report/finding.js';
import { blocks, type Report } from '../report/report.js';

export interface Annotation {
  readonly level: 'error' | 'warning';
  /** From the repository's root. */
  readonly path: string;
  readonly line: number;
  readonly title: string;
  readonly message: string;
}

// GitHub shows 10 annotations of each level for a step. Some are kept free for the verdict and for API warnings.
const MAX_IN_LOG = { error: 9, warning: 6 } as const;

/** Blockers and other new P0 and P1 findings, most severe first. Those that do not fit in the log are `overflow`. */
export function annotationsOf({ skills, gate }: Report): { forLog: Annotation[]; overflow: Annotation[] } {
  const marked = skills
    .flatMap((skill) => skill.findings.map((finding) => ({ skill, finding, blocking: blocks(finding, gate) })))
    .filter(({ finding, blocking }) => blocking || isNewAndImportant(finding))
    .sort(
      (a, b) => Number(b.blocking) - Number(a.blocking) || comparePriorities(a.finding.priority, b.finding.priority),
    );
  const room: Record<Annotation['level'], number> = { ...MAX_IN_LOG };
  const [forLog, overflow]: [Annotation[], Annotation[]] = [[], []];
  for (const { skill, finding, blocking } of marked) {
    const level = blocking && !gate.reportOnly ? 'error' : 'warning';
    (room[level]-- > 0 ? forLog : overflow).push({
      level,
      path: posix.join(skill.path, finding.file),
      line: finding.line,
      title: `${finding.priority} ${finding.rule}`,
      message: plainText(finding.message),
    });
  }
  return { forLog, overflow };
}

function isNewAndImportant({ status, priority }: Finding): boolean {
  return status === 'new' && priority !== 'P2';
}
