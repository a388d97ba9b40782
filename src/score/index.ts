import type { Scores } from '../report/scores.js';
import type { Rubric } from './rubric/rubric-file.js';
import { rubricScore } from './rubric/rubric-score.js';
import type { ScoredSide } from './side.js';
import { staticScore } from './static-score.js';
import { verdictOf } from './verdict.js';

export { blankReviewSheet, parseReviewSheet } from './rubric/review-sheet.js';
export { defaultRubric, parseRubric, type Rubric, rubricFileSchema } from './rubric/rubric-file.js';
export type { ReviewSheet, ScoredSide } from './side.js';

/** The totals, dimensions and criteria are each side's own. The verdict is the head's. */
export function scoreSides(head: ScoredSide | null, base: ScoredSide | null, rubric: Rubric): Scores {
  const [byFindings, byRubric] = [staticScore(head, base), rubricScore(head, base, rubric)];
  const verdict = head && verdictOf(head.findings, byFindings.head ?? 0, byRubric);
  return { static: byFindings, rubric: { ...byRubric, verdict } };
}
