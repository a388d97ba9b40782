import type { SkillRule } from '../rule.js';

const SHORTEST = 50;
const DENSE_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu;

export const descriptionShort: SkillRule = {
  id: 'description-short',
  priority: 'P0',
  summary: `The description is under ${SHORTEST} characters.`,
  check({ entry, frontmatter }) {
    const { description, fields } = frontmatter;
    if (description === null) return [];
    const length = Array.from(description).length + (description.match(DENSE_SCRIPT)?.length ?? 0);
    if (length >= SHORTEST) return [];
    return [
      {
        file: entry.path,
        line: fields.get('description')?.line ?? 1,
        subject: 'description',
        message: `The description counts ${length} characters, and agents choose a skill by it alone. Say what the skill does and when to use it, in ${SHORTEST} or more.`,
      },
    ];
  },
};
