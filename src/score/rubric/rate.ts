import { code } from '../../common/text.js';
import type { Criterion } from '../../report/scores.js';
import { nearlyEmptyFinding } from '../hidden-problems.js';
import { MEASURES, rateByRules } from '../measures/index.js';
import { lowerOf, type Measurement } from '../measures/measure.js';
import type { Rating, ScoredSide } from '../side.js';
import type { RubricCriterion } from './rubric-file.js';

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
