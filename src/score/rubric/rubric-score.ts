// The rubric's total and its delta.
import { sum } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { isOpen } from '../../report/finding.js';
import type { SkillReport } from '../../report/report.js';
import type { Cause, Criterion, Scores } from '../../report/scores.js';
import { findingCause, settleCauses } from '../causes.js';
import { MEASURES } from '../measures/index.js';
import { MAX_LEVEL, type ScoredSide } from '../side.js';
import { verdictOf } from '../verdict.js';
import { levelOf, rateByFiles, rateByReviewer } from './ratings.js';
import type { Rubric, RubricCriterion } from './rubric-file.js';

/** One criterion on both sides, like for like. A side has no level if the cause is all that gives the other one. */
interface Comparison {
  readonly after: number | null;
  readonly before: number | null;
  /** Null if the level stays. */
  readonly cause: string | null;
}

export function rubricScore(
  head: ScoredSide | null,
  base: ScoredSide | null,
  rubric: Rubric,
): Omit<Scores['rubric'], 'verdict'> {
  const rate = (side: ScoredSide): Criterion[] =>
    rubric.criteria.map((criterion) => {
      const { id, title, category } = criterion;
      const { source, score, evidence, file, line } =
        rateByReviewer(criterion, side) ?? rateByFiles(criterion, side).rating;
      return { id, title, category, source, score, evidence, file, line, base: null };
    });
  const comparisons = head && base ? rubric.criteria.map((criterion) => compare(criterion, head, base)) : [];
  const criteria = (head ? rate(head) : []).map((criterion, index) => ({
    ...criterion,
    base: criterion.score === null ? null : (comparisons[index]?.before ?? null),
  }));
  return {
    head: totalOf(criteria.map(({ score }) => score)),
    base: base && totalOf(rate(base).map(({ score }) => score)),
    ...deltaOf(comparisons.filter((comparison) => comparison !== null)),
    coverage: coverageOf(criteria, rubric.criteria.length),
    criteria,
  };
}

/** A level moves only with a finding, or with a change that its measure can name. Null if neither side has a level. */
function compare(criterion: RubricCriterion, head: ScoredSide, base: ScoredSide): Comparison | null {
  const reviewed = rateByReviewer(criterion, head);
  if (reviewed) {
    const isOnBoth = reviewed.score !== null && rateByReviewer(criterion, base)?.score === reviewed.score;
    return isOnBoth ? { after: reviewed.score, before: reviewed.score, cause: null } : null;
  }
  const [now, then] = [rateByFiles(criterion, head), rateByFiles(criterion, base)];
  const after = now.rating.score;
  const change = criterion.measure && MEASURES[criterion.measure].change?.(head.skill, base.skill);
  const measured = change ? change.before : (now.measured ?? (now.fault || then.fault ? then.measured : null));
  const before = levelOf(measured, then.fault);
  if (after === before) return after === null ? null : { after, before, cause: null };

  const isLoss = (after ?? Infinity) < (before ?? Infinity);
  const [fault, lowerLevel] = isLoss ? [now.fault, after] : [then.fault, before];
  if (fault?.rating.score === lowerLevel && now.fault?.rating.score !== then.fault?.rating.score) {
    return { after, before, cause: findingCause(fault.rule, head, base, isLoss) };
  }
  if (change) return { after, before, cause: change.cause };
  return after === null ? null : { after, before: after, cause: null };
}

function deltaOf(comparisons: readonly Comparison[]): Pick<Scores['rubric'], 'delta' | 'causes'> {
  // A side with no level stands at its own mean, which leaves its total as it is. A finding still never gains points.
  const [meanAfter, meanBefore] = (['after', 'before'] as const).map((side) =>
    meanOf(comparisons.map((comparison) => comparison[side])),
  );
  const standIn = (mean: number | null = null, other: number | null): number =>
    other === MAX_LEVEL ? (mean ?? other) : Math.max(mean ?? 0, other ?? 0);
  const pairs = comparisons.map(({ after, before, cause }) => ({
    after: after ?? standIn(meanAfter, before),
    before: before ?? standIn(meanBefore, after),
    cause,
  }));
  const [now, then] = [totalOf(pairs.map(({ after }) => after)), totalOf(pairs.map(({ before }) => before))];
  if (now === null || then === null) return { delta: null };
  const causes = pairs.flatMap(({ after, before, cause }): Cause[] =>
    cause === null || after === before ? [] : [{ points: pointsOf(after - before, pairs.length), text: cause }],
  );
  return { delta: now - then, ...settleCauses(causes, now - then) };
}

function meanOf(levels: readonly (number | null)[]): number | null {
  const given = levels.filter((level) => level !== null);
  return given.length === 0 ? null : sum(given) / given.length;
}

function totalOf(levels: readonly (number | null)[]): number | null {
  const mean = meanOf(levels);
  return mean === null ? null : Math.round(pointsOf(mean, 1));
}

function pointsOf(levels: number, criteria: number): number {
  return (100 * levels) / (MAX_LEVEL * criteria);
}

function coverageOf(criteria: readonly Criterion[], total: number): Scores['rubric']['coverage'] {
  return { scored: criteria.filter(({ score }) => score !== null).length, total };
}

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
  const head = totalOf(criteria.map(({ score }) => score));
  const coverage = coverageOf(criteria, rubric.coverage.total);
  const totals = {
    head,
    base: isBaseAssessed ? totalOf(criteria.map(({ base }) => base)) : withoutModels.base,
    ...withMeasuredChanges(rubric, criteria),
    verdict: verdictOf(skill.findings.filter(isOpen), skill.scores.static.head ?? 0, { head, coverage }),
    coverage,
  };
  return { ...skill, scores: { ...skill.scores, rubric: { ...rubric, ...totals, criteria, withoutModels } } };
}

/** Adds what a benchmark has just proven to the delta. A judge's change is an opinion, and is shown separately. */
function withMeasuredChanges(
  rubric: Scores['rubric'],
  criteria: readonly Criterion[],
): Pick<Scores['rubric'], 'delta' | 'causes'> {
  const compared = criteria.filter(({ source, base }) => base !== null && source !== 'judged');
  const proven = compared.flatMap((criterion): Cause[] => {
    const { source, title, score, base } = criterion;
    if (source !== 'benchmarked' || rubric.criteria.includes(criterion)) return [];
    const text = `${code(title)} went from ${base} to ${score} of ${MAX_LEVEL} in runs with a model`;
    return [{ points: Math.round(pointsOf((score ?? 0) - (base ?? 0), compared.length)), text }];
  });
  if (proven.length === 0) return { delta: rubric.delta };
  const delta = (rubric.delta ?? 0) + sum(proven.map(({ points }) => points));
  return { delta, ...settleCauses([...(rubric.causes ?? []), ...proven], delta) };
}
