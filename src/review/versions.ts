import { inTree } from '../report/paths.js';
import type { SkillReport } from '../report/report.js';
import { loadSkill } from '../skill/load.js';
import { isParsed, type Skill } from '../skill/skill.js';
import type { Tree } from '../tree/tree.js';
import type { Review } from './review.js';

/**
 * Both versions of a reported skill. A version is null if it is absent or unreadable. The review does not keep its
 * skills, so that memory stays bounded. What it parsed comes from the content cache.
 */
export async function loadVersions(
  { path, previousPath, change, error }: SkillReport,
  review: Pick<Review, 'head' | 'base'>,
): Promise<Record<'head' | 'base', Skill | null>> {
  const load = async (tree: Tree | null, reportPath: string): Promise<Skill | null> => {
    const skill = tree && error === null ? await loadSkill(tree, inTree(reportPath)) : null;
    return skill && isParsed(skill) ? skill : null;
  };
  const wasThere = change === 'changed' || change === 'renamed';
  return { head: await load(review.head, path), base: await load(wasThere ? review.base : null, previousPath ?? path) };
}
