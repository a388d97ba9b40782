import type { Finding } from '../report/finding.js';
import type { RubricVerdict, Scores } from '../report/scores.js';

interface Grade {
  readonly verdict: RubricVerdict;
  readonly maxWarnings: number;
  readonly minStatic: number;
  readonly minRubric: number;
  /** The share of the criteria that must have a score, since finding nothing does not show excellence. */
  readonly minCoverage?: number;
}

/** Best first. The rubric's limits are lower, because a few criteria may be all that its total rests on. */
const GRADES: readonly Grade[] = [
  { verdict: 'Excellent', maxWarnings: 0, minStatic: 95, minRubric: 90, minCoverage: 0.5 },
  { verdict: 'Good', maxWarnings: 0, minStatic: 85, minRubric: 70 },
  { verdict: 'Acceptable', maxWarnings: 2, minStatic: 70, minRubric: 50 },
  { verdict: 'Needs Work', maxWarnings: Infinity, minStatic: 50, minRubric: 0 },
];

/** The best verdict that the open findings and both scores allow. */
export function verdictOf(
  findings: readonly Finding[],
  score: number,
  { head: rubricTotal, coverage }: Pick<Scores['rubric'], 'head' | 'coverage'>,
): RubricVerdict {
  if (findings.some(({ priority }) => priority === 'P0')) return 'Not Ready';
  const warnings = findings.filter(({ priority }) => priority === 'P1').length;
  const grade = GRADES.find(
    ({ maxWarnings, minStatic, minRubric, minCoverage = 0 }) =>
      warnings <= maxWarnings &&
      score >= minStatic &&
      (rubricTotal === null || rubricTotal >= minRubric) &&
      coverage.scored >= minCoverage * coverage.total,
  );
  return grade?.verdict ?? 'Not Ready';
}
