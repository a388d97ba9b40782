import { sum } from '../../common/collections.js';
import type { Finding } from '../../report/finding.js';
import type { Criterion, RubricVerdict, Scores } from '../../report/scores.js';
import { MAX_LEVEL, type ScoredSide } from '../side.js';
import { ratingsOf } from './rate.js';
import type { Rubric } from './rubric-file.js';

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
