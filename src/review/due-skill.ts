import type { SkillReport } from '../report/report.js';

/** A skill that needs a review. It becomes one row of the report. */
export interface DueSkill {
  readonly path: string;
  /** What it is compared with on the base: itself, its old path, or the original of a copy. */
  readonly basePath: string | null;
  readonly change: SkillReport['change'];
  /** False for a removed skill, and for a path that only a manifest names. */
  readonly exists: boolean;
}
