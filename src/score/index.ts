import type { Scores } from '../report/scores.js';
import type { Rubric } from './rubric/rubric-file.js';
import { rubricScore } from './rubric/rubric-score.js';
import type { ScoredSide } from './side.js';
import { staticScore } from './static-score.js';

export { blankReviewSheet, parseReviewSheet } from './rubric/review-sheet.js';
export { defaultRubric, parseRubric, type Rubric, rubricFileSchema } from './rubric/rubric-file.js';
export type { ReviewSheet, ScoredSide } from './side.js';

/** Scores each side by itself. The dimensions, criteria and verdict are the head's. */
export function scoreSides(head: ScoredSide | null, base: ScoredSide | null, rubric: Rubric): Scores {
  const [after, before] = [head && staticScore(head), base && staticScore(base)];
  return {
    static: {
      head: after?.total ?? null,
      base: before?.total ?? null,
      delta: after && before && after.total - before.total,
      dimensions: after?.dimensions ?? [],
      ...(after?.ceiling && { ceiling: after.ceiling }),
    },
    rubric: rubricScore(head, base, rubric),
  };
}
