import type { Report, SkillReport } from '../report/report.js';
import type { Rubric } from '../score/index.js';
import type { Repository } from '../tree/git.js';
import type { Tree } from '../tree/tree.js';
import type { ReviewSettings } from './settings.js';

/** A report and the inputs that it was made from. `Config` adds the other config keys that a function reads. */
export interface Review<Config = unknown> {
  readonly report: Report;
  /** The effective policy, with the request's overrides. */
  readonly config: ReviewSettings & Config;
  readonly rubric: Rubric;
  readonly head: Tree;
  readonly base: Tree | null;
  readonly repository: Repository | null;
  /** What a maintainer's approval label covers. */
  readonly approved: 'all' | Tree | null;
  /** The head as its author pushed it, where `head` may be a trial merge. */
  readonly pushed?: Tree;
  /** Only in a shard: reviews the other shards' skills, because all benchmarks of a run share one error rate. */
  readonly peers?: () => Promise<readonly SkillReport[]>;
}
