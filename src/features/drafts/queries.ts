// Which requests a new description gains, loses, or takes from a sibling.
import type { ModelRuntime } from '../../model/runtime.js';
import type { DraftedQueries } from '../../report/draft.js';
import type { SkillReport } from '../../report/report.js';
import type { Review } from '../../review/review.js';
import type { TriggersConfig } from '../triggers/settings.js';

export interface QueryPlan {
  readonly skill: SkillReport;
}

/** For each skill whose name or description the change adds or rewords. It asks no model. */
export function planQueries(review: Review<TriggersConfig>): Promise<Map<SkillReport, QueryPlan>> {
  throw new Error('UNBUILT planQueries');
}

export function testQueries(
  plan: QueryPlan,
  runtime: ModelRuntime,
  models: { readonly model: string; readonly drafter: string },
): Promise<DraftedQueries> {
  throw new Error('UNBUILT testQueries');
}
