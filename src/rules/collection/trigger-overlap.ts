import { code, listOf } from '../../common/text.js';
import { nameOf } from '../../tree/tree.js';
import type { SkillRule } from '../rule.js';

const MAX_TERMS_SHOWN = 4;

export const triggerOverlap: SkillRule = {
  id: 'trigger-overlap',
  priority: 'P2',
  cost: null,
  summary: "The description competes with a sibling's.",
  check({ path, entry, frontmatter: { name, description, fields } }, { findRival }) {
    const rival = description === null ? null : findRival?.({ path, name, description });
    if (!rival) return [];
    const shared = listOf(
      rival.sharedTerms.map((term) => code(term)),
      MAX_TERMS_SHOWN,
    );
    return [
      {
        file: entry.path,
        line: fields.get('description')?.line ?? 1,
        subject: nameOf(rival.path),
        message: `The description has most of its words in common with that of ${code(nameOf(rival.path))} (${shared}), so an agent may load the wrong one. Say what sets this skill apart.`,
      },
    ];
  },
};
