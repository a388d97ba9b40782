import type { Finding } from '../report/finding.js';
import type { RubricVerdict } from '../report/scores.js';

interface Grade {
  readonly verdict: RubricVerdict;
  readonly maxWarnings: number;
  readonly minStatic: number;
  readonly minRubric: number;
}

/** Best first. The rubric's limits are lower, because a few criteria may be all that its total rests on. */
const GRADES: readonly Grade[] = [
  { verdict: 'Excellent', maxWarnings: 0, minStatic: 100, minRubric: 90 },
  { verdict: 'Good', maxWarnings: 0, minStatic: 85, minRubric: 70 },
  { verdict: 'Acceptable', maxWarnings: 2, minStatic: 70, minRubric: 50 },
  { verdict: 'Needs Work', maxWarnings: Infinity, minStatic: 50, minRubric: 0 },
];

/** The best verdict that the open findings and both scores allow. With no rubric total, that is `Good`. */
export function verdictOf(findings: readonly Finding[], score: number, rubricTotal: number | null): RubricVerdict {
  if (findings.some(({ priority }) => priority === 'P0')) return 'Not Ready';
  const warnings = findings.filter(({ priority }) => priority === 'P1').length;
  const grade = GRADES.find(
    ({ verdict, maxWarnings, minStatic, minRubric }) =>
      warnings <= maxWarnings &&
      score >= minStatic &&
      (rubricTotal === null ? verdict !== 'Excellent' : rubricTotal >= minRubric),
  );
  return grade?.verdict ?? 'Not Ready';
}
