import { inTree } from '../report/paths.js';
import type { SkillReport } from '../report/report.js';
import { loadSkill } from '../skill/load.js';
import { isParsed, type Skill } from '../skill/skill.js';
import type { Tree } from '../tree/tree.js';
import type { Review } from './review.js';

/** A reported skill as it is on each side. A side is null where it is absent or cannot be read. */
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
