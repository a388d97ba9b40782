import { code } from '../../common/text.js';
import { atField, type SkillRule, targetsAny } from '../rule.js';
import { nameProblem } from './known-fields.js';

export const nameInvalid: SkillRule = {
  id: 'name-invalid',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 6 },
  summary: 'The name breaks the format, or differs from its folder.',
  check(skill, context) {
    const { name } = skill.frontmatter;
    if (name === null) return [];
    const problem = nameProblem(name, skill.folderName);
    if (problem === null) return [];
    const isEnforced = targetsAny(context, 'agentskills', 'copilot');
    const message = `The name ${code(name)} ${problem}, so Copilot skips the skill and the Agent Skills validator refuses it. ${adviceFor(name, skill.folderName)}`;
    return [{ ...atField(skill, 'name'), message, ...(!isEnforced && { priority: 'P2' }) }];
  },
};

function adviceFor(name: string, folderName: string | null): string {
  const isNameValid = nameProblem(name) === null;
  if (folderName !== null && nameProblem(folderName) === null) {
    return `Write ${code(`name: ${folderName}`)}${isNameValid ? ', or rename the folder' : ''}.`;
  }
  if (isNameValid) return `Rename the folder to ${code(name)}.`;
  return `Use lower-case letters, digits and single hyphens${folderName === null ? '' : ', here and for the folder'}.`;
}
