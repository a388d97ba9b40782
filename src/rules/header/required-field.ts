import { code } from '../../common/text.js';
import { meantKey, shapeOf } from '../../skill/header/known-fields.js';
import type { Skill } from '../../skill/skill.js';
import type { Observation } from '../rule.js';
import { renameKey } from './field-fixes.js';

/** Says why `name` or `description` has no text. `advice` is the sentence that says what to write there. */
export function explainAbsence(skill: Skill, key: 'name' | 'description', advice: string): Observation {
  const { fields } = skill.frontmatter;
  const field = fields.get(key);
  const place = { file: skill.entry.path, line: field?.line ?? 1, subject: key };
  if (field === undefined) {
    const [slip, slipped] = [...fields].find(([other]) => meantKey(other) === key) ?? [];
    if (slip === undefined || slipped === undefined) {
      return { ...place, message: `The frontmatter has no ${code(key)}. ${advice}` };
    }
    const message = `The frontmatter has ${code(slip)}, which hosts do not read. Rename it to ${code(key)}.`;
    return { ...place, line: slipped.line, message, ...renameKey(skill, slip, key) };
  }
  if (typeof field.value === 'object' && field.value !== null) {
    const message = `YAML reads the ${key} as ${shapeOf(field.value)}, so hosts find no text there. ${advice} Text with brackets or a colon needs quotes.`;
    return { ...place, message };
  }
  if (field.comment !== null) {
    return {
      ...place,
      message: `The ${key} is blank, because \`#\` starts a comment in YAML. Put the text in quotes.`,
    };
  }
  return { ...place, message: `The ${key} is blank. ${advice}` };
}
