import { memoizeWeakly } from '../../common/collections.js';
import { metadataOf } from '../../skill/header/frontmatter.js';
import { foldersAbove } from '../../tree/tree.js';
import type { SkillRule } from '../rule.js';

const LICENSE_FILE = /^(?:(?:un|mit-)?licen[cs]es?|copying)(?:$|[-._])/i;

/** Memoized, because every skill in a folder checks that folder, which would take quadratic time. */
const holdsLicense = memoizeWeakly((entries: ReadonlyMap<string, unknown>) =>
  [...entries.keys()].some((name) => LICENSE_FILE.test(name)),
);

export const noLicense: SkillRule = {
  id: 'no-license',
  priority: 'P2',
  cost: { dimension: 'maintenance', each: 3 },
  summary: 'Neither the skill nor its repository states a licence.',
  check(skill) {
    const { frontmatter, tree } = skill;
    if (!frontmatter.hasAllFields || frontmatter.fields.get('license')?.value || metadataOf(frontmatter)?.license)
      return [];
    if ([skill.path, ...foldersAbove(skill.path)].some((folder) => holdsLicense(tree.list(folder)))) return [];
    const message =
      'Nothing says on what terms others may use the skill. Add a `license` field, or a `LICENSE` file to the skill or its repository.';
    return [{ file: skill.entry.path, line: 1, subject: 'license', message }];
  },
};
