import { toTreePath, type Report, type SkillReport } from '../report/report.js';
import type { Rubric } from '../score/index.js';
import { loadSkill } from '../skill/load.js';
import { isParsed, type Skill } from '../skill/skill.js';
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

/**
 * Both versions of a reported skill. A version is null if it is absent or unreadable. The review does not keep its
 * skills, so that memory stays bounded. What it parsed comes from the content cache.
 */
export async function loadVersions(
  { path, previousPath, change, error }: SkillReport,
  review: Pick<Review, 'head' | 'base'>,
): Promise<Record<'head' | 'base', Skill | null>> {
  const load = async (tree: Tree | null, reportPath: string): Promise<Skill | null> => {
    const skill = tree && error === null ? await loadSkill(tree, toTreePath(reportPath)) : null;
    return skill && isParsed(skill) ? skill : null;
  };
  const wasThere = change === 'changed' || change === 'renamed';
  return { head: await load(review.head, path), base: await load(wasThere ? review.base : null, previousPath ?? path) };
}
