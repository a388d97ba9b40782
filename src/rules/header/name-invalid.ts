import { code } from '../../common/text.js';
import { nameProblem } from './known-fields.js';
import type { SkillRule } from '../rule.js';

export const nameInvalid: SkillRule = {
  id: 'name-invalid',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 6 },
  summary: 'The name breaks the format, or differs from its folder.',
  check({ entry, frontmatter: { name, fields }, folderName }, { hosts }) {
    if (name === null) return [];
    const problem =
      nameProblem(name) ?? (folderName === null || folderName === name ? null : `differs from its folder`);
    if (problem === null) return [];
    const isEnforced = hosts.length === 0 || hosts.includes('agentskills') || hosts.includes('copilot');
    return [
      {
        file: entry.path,
        line: fields.get('name')?.line ?? 1,
        subject: 'name',
        message: `The name ${code(name)} ${problem}, so Copilot skips the skill and the Agent Skills validator refuses it. ${adviceFor(name, folderName)}`,
        ...(!isEnforced && { priority: 'P2' }),
      },
    ];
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
