import { code, plural } from '../../common/text.js';
import { isOnlyCalledByName } from '../../skill/skill.js';
import { atField, type SkillRule } from '../rule.js';
import { isRestOfSentence, quoteValue } from './fields.js';

const MIN_LENGTH = 50;
const HOW_TO_LOWER = 'To make this a warning, set `rules: { description-short: P1 }` in `.skilldelta.yml`.';
const DENSE_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/gu;

export const descriptionShort: SkillRule = {
  id: 'description-short',
  priority: 'P0',
  cost: { dimension: 'configuration', each: 20 },
  summary: `The description is under ${MIN_LENGTH} characters.`,
  check(skill) {
    const { description, fields } = skill.frontmatter;
    const field = fields.get('description');
    if (description === null || field === undefined || !isShort(description)) return [];
    const place = atField(skill, 'description');
    const counts = `The description counts ${plural(lengthOf(description), 'character')}`;
    const byName = isOnlyCalledByName(skill);
    if (field.comment === null && byName) {
      const message = `${counts}. Only people choose this skill, but a host that ignores that setting shows it to the agent, which needs ${MIN_LENGTH} or more.`;
      return [{ ...place, message, priority: 'P2' }];
    }
    if (field.comment === null) {
      const advice = `Say what the skill does and when to use it, in ${MIN_LENGTH} or more.`;
      return [{ ...place, message: `${counts}, and agents choose a skill by it alone. ${advice} ${HOW_TO_LOWER}` }];
    }
    const message = `${counts}, because \` #\` starts a comment in YAML and hosts drop ${code(field.comment, 60)}. Put the whole text in quotes; it needs ${MIN_LENGTH} or more.`;
    const fix = isRestOfSentence(field.comment) ? quoteValue(skill, 'description') : {};
    return [{ ...place, message, ...(byName && { priority: 'P1' }), ...fix }];
  },
};

export function isShort(description: string): boolean {
  return lengthOf(description) < MIN_LENGTH;
}

function lengthOf(description: string): number {
  return Array.from(description).length + (description.match(DENSE_SCRIPT)?.length ?? 0);
}
