import { sum } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { type Finding, isOpen } from '../../report/finding.js';
import type { SkillReport } from '../../report/report.js';
import type { Criterion, RubricVerdict, Scores } from '../../report/scores.js';
import { nearlyEmptyFinding } from '../hidden-problems.js';
import { MEASURES, rateByRules } from '../measures/index.js';
import { lowerOf, type Measurement } from '../measures/measure.js';
import { MAX_LEVEL, type Rating, type ScoredSide } from '../side.js';
import type { Rubric, RubricCriterion } from './rubric-file.js';

/** The lowest total that earns each verdict. */
const VERDICTS: readonly (readonly [number, RubricVerdict])[] = [
  [90, 'Excellent'],
  [80, 'Good'],
  [70, 'Acceptable'],
  [60, 'Needs Work'],
];

export function rubricScore(head: ScoredSide | null, base: ScoredSide | null, rubric: Rubric): Scores['rubric'] {
  const baseRatings = rubric.criteria.map((criterion) => (base ? ratingsOf(criterion, base) : []));
  const rate = (side: ScoredSide): Criterion[] =>
    rubric.criteria.map((criterion, index) => {
      const { id, title, category } = criterion;
      const { source, score, evidence, file, line } = ratingsOf(criterion, side)[0];
      const before = baseRatings[index]?.find((rating) => rating.source === source);
      return { id, title, category, source, score, evidence, file, line, base: before?.score ?? null };
    });
  const criteria = head ? rate(head) : [];
  const baseTotal = totalOf(baseRatings.map((ratings) => ratings.at(0)?.score ?? null));
  return rubricTotals(criteria, { base: baseTotal, outOf: rubric.criteria.length, openFindings: head?.findings ?? [] });
}

/** Computes the totals and the verdict from the head's criteria and open findings. */
export function rubricTotals(
  criteria: Criterion[],
  { base, outOf, openFindings }: { base: number | null; outOf: number; openFindings: readonly Finding[] },
): Scores['rubric'] {
  const total = totalOf(criteria.map(({ score }) => score));
  return {
    head: total,
    base,
    delta: deltaOf(criteria),
    verdict: verdictOf(total, openFindings),
    coverage: { scored: criteria.filter(({ score }) => score !== null).length, total: outOf },
    criteria,
  };
}

export function totalOf(scores: readonly (number | null)[]): number | null {
  const given = scores.filter((score) => score !== null);
  return given.length === 0 ? null : Math.round((100 * sum(given)) / (MAX_LEVEL * given.length));
}

/** Leaves out judged criteria. A change in those is an opinion, and is shown separately. */
function deltaOf(criteria: readonly Criterion[]): number | null {
  const comparable = criteria.filter(({ source, base }) => base !== null && source !== 'judged');
  const [after, before] = [totalOf(comparable.map(({ score }) => score)), totalOf(comparable.map(({ base }) => base))];
  return after === null || before === null ? null : after - before;
}

function verdictOf(total: number | null, findings: readonly Finding[]): RubricVerdict | null {
  if (findings.some(({ priority }) => priority === 'P0')) return 'Not Ready';
  if (total === null) return null;
  return VERDICTS.find(([lowest]) => total >= lowest)?.[1] ?? 'Not Ready';
}

const NEARLY_EMPTY_LEVEL = 1;

export type SourcedRating = Pick<Criterion, 'source' | 'score' | 'evidence' | 'file' | 'line'>;

/** Each source's rating of a criterion, the most trusted first. If none has a score, one entry says why. */
export function ratingsOf(criterion: RubricCriterion, side: ScoredSide): [SourcedRating, ...SourcedRating[]] {
  const byFiles = measured(criterion, side);
  const byReviewer = reviewed(criterion, side);
  if (!byReviewer) return [byFiles];
  return byFiles.score === null ? [byReviewer] : [byReviewer, byFiles];
}

function measured(criterion: RubricCriterion, side: ScoredSide): SourcedRating {
  const measurement = measure(criterion, side);
  if (!measurement) return { source: 'unscored', score: null, evidence: whyUnscored(criterion, side) };
  return measurement.score === null ? measurement : { source: 'measured', ...measurement };
}

function measure({ measure: name, rules }: RubricCriterion, side: ScoredSide): Measurement | null {
  const byMeasure = name === null ? null : MEASURES[name](side);
  const byRules = rules.length === 0 ? null : rateByRules(rules, side);
  const result = byMeasure && byRules ? lowerOf(byMeasure, byRules) : (byMeasure ?? byRules);
  return capIfNearlyEmpty(result?.score ?? null, side) ?? result;
}

/** The lower rating that replaces a score if the skill is almost empty. Null if the score stays. */
export function capIfNearlyEmpty(score: number | null, side: ScoredSide): Rating | null {
  const nearlyEmpty = nearlyEmptyFinding(side);
  if (!nearlyEmpty || (score ?? 0) <= NEARLY_EMPTY_LEVEL) return null;
  const evidence = `The skill has too little content to show this (${code(nearlyEmpty.rule)}).`;
  return { score: NEARLY_EMPTY_LEVEL, evidence, file: nearlyEmpty.file, line: nearlyEmpty.line };
}

function reviewed({ id }: RubricCriterion, { skill, sheet }: ScoredSide): SourcedRating | undefined {
  const rating = sheet?.contentHash === skill.contentHash ? sheet.ratings.get(id) : undefined;
  return rating && { ...rating, source: rating.score === null ? 'not-applicable' : 'reviewed' };
}

function whyUnscored({ id }: RubricCriterion, { sheet }: ScoredSide): string {
  return sheet?.ratings.has(id)
    ? 'The score in `EVAL.md` has expired, because the skill changed after the review.'
    : 'Files alone cannot score this. It needs a judge model, a benchmark or a reviewer.';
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
  const totals = rubricTotals(criteria, {
    base: isBaseAssessed ? totalOf(criteria.map(({ base }) => base)) : withoutModels.base,
    outOf: rubric.coverage.total,
    openFindings: skill.findings.filter(isOpen),
  });
  return { ...skill, scores: { ...skill.scores, rubric: { ...rubric, ...totals, withoutModels } } };
}
