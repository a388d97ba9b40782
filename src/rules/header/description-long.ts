import { plural } from '../../common/text.js';
import { MAX_DESCRIPTION_LENGTH } from './known-fields.js';
import type { SkillRule } from '../rule.js';

export const descriptionLong: SkillRule = {
  id: 'description-long',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 5 },
  summary: 'The description is over 1,024 characters.',
  check({ entry, frontmatter: { description, fields } }, { hosts }) {
    const length = Array.from(description ?? '').length;
    if (length <= MAX_DESCRIPTION_LENGTH) return [];
    const isEnforced = hosts.length === 0 || hosts.some((host) => host !== 'claude-code' && host !== 'openclaw');
    return [
      {
        file: entry.path,
        line: fields.get('description')?.line ?? 1,
        subject: 'description',
        message: `The description has ${plural(length, 'character')}, and some hosts refuse a skill with more than 1,024. Cut at least ${length - MAX_DESCRIPTION_LENGTH}, and move the detail into the instructions.`,
        ...(!isEnforced && { priority: 'P2' }),
      },
    ];
  },
};
