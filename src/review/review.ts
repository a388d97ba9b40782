import type { Report, SkillReport } from '../report/report.js';
import type { Rubric } from '../score/index.js';
import type { Repository } from '../tree/git.js';
import type { Tree } from '../tree/tree.js';
import type { ReviewSettings } from './settings.js';

/** A report, with what it was made from. `Config` names the other config keys that a function reads. */
export interface Review<Config = unknown> {
  readonly report: Report;
  /** The effective policy, with the request's overrides. */
  readonly config: ReviewSettings & Config;
  readonly rubric: Rubric;
  readonly head: Tree;
  readonly base: Tree | null;
  readonly repository: Repository | null;
  /** What a maintainer's label covers. */
  readonly approved: 'all' | Tree | null;
  /** The head as its author pushed it, where `head` may be a trial merge. */
  readonly pushed?: Tree;
  /** In a shard: reviews the skills of the other shards, whose benchmarks share the error rate with its own. */
  readonly peers?: () => Promise<readonly SkillReport[]>;
}
