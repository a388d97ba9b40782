import { isOpen } from '../../report/finding.js';
import type { SkillReport } from '../../report/report.js';
import type { Criterion } from '../../report/scores.js';
import { rubricTotals, totalOf } from './rubric-score.js';

/** A benchmark's or a judge's score for one criterion. `unscored` says why it has none. */
export interface CriterionAssessment extends Pick<Criterion, 'id' | 'score' | 'base' | 'evidence' | 'file' | 'line'> {
  readonly source: 'benchmarked' | 'judged' | 'unscored';
}

/** The sources that each kind of assessment overrules. None overrules a reviewer. */
const OVERRULES: Record<CriterionAssessment['source'], readonly Criterion['source'][]> = {
  benchmarked: ['measured', 'judged', 'unscored'],
  judged: ['unscored'],
  unscored: ['unscored'],
};

/** Scores a skill's rubric again, with what models have added to it. */
export function withAssessments(skill: SkillReport, assessments: readonly CriterionAssessment[]): SkillReport {
  const { rubric } = skill.scores;
  const criteria = rubric.criteria.map((criterion): Criterion => {
    const { id, title, category, source } = criterion;
    const assessment = assessments.find((one) => one.id === id && OVERRULES[one.source].includes(source));
    return assessment ? { title, category, ...assessment } : criterion;
  });
  const isAssessed = ({ source }: Criterion): boolean => source === 'benchmarked' || source === 'judged';
  if (!criteria.some(isAssessed)) return { ...skill, scores: { ...skill.scores, rubric: { ...rubric, criteria } } };

  const withoutModels = rubric.withoutModels ?? { head: rubric.head, base: rubric.base, delta: rubric.delta };
  const isBaseAssessed = criteria.some((criterion) => isAssessed(criterion) && criterion.base !== null);
  const totals = rubricTotals(criteria, {
    base: isBaseAssessed ? totalOf(criteria.map(({ base }) => base)) : withoutModels.base,
    outOf: rubric.coverage.total,
    openFindings: skill.findings.filter(isOpen),
  });
  return { ...skill, scores: { ...skill.scores, rubric: { ...rubric, ...totals, withoutModels } } };
}
