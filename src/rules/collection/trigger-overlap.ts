import { code, listOf } from '../../common/text.js';
import { isOnlyCalledByName } from '../../skill/skill.js';
import { nameOf } from '../../tree/tree.js';
import { atField, type SkillRule } from '../rule.js';

const MAX_TERMS_SHOWN = 4;

export const triggerOverlap: SkillRule = {
  id: 'trigger-overlap',
  priority: 'P2',
  cost: null,
  summary: "The description competes with a sibling's.",
  check(skill, { findSimilarSkill }) {
    if (isOnlyCalledByName(skill)) return [];
    const { name, description } = skill.frontmatter;
    const similar = description === null ? null : findSimilarSkill?.({ path: skill.path, name, description });
    if (!similar) return [];
    const shared = listOf(
      similar.sharedTerms.map((term) => code(term)),
      MAX_TERMS_SHOWN,
    );
    const message = `The description has most of its words in common with that of ${code(nameOf(similar.path))} (${shared}), so an agent may load the wrong one. Say what sets this skill apart.`;
    return [{ ...atField(skill, 'description'), subject: nameOf(similar.path), message }];
  },
};
