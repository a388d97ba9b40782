import { uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { toolScripts } from '../../skill/skill.js';
import type { SkillRule } from '../rule.js';
import { documentText, manifestText } from '../documented-needs.js';

export const undocumentedEnv: SkillRule = {
  id: 'undocumented-env',
  priority: 'P1',
  cost: { dimension: 'code', each: 4, max: 8 },
  summary: 'A script needs an environment variable that nothing declares or mentions.',
  check(skill) {
    const needed = toolScripts(skill)
      .flatMap(({ file, facts }) => (facts?.variables ?? []).map((variable) => ({ file, ...variable })))
      .filter(({ required }) => required);
    if (needed.length === 0) return [];

    const mentioned = new Set(`${documentText(skill)}\n${manifestText(skill)}`.match(/\w+/g));
    return uniqueBy(needed, ({ name }) => name)
      .filter(({ name }) => !mentioned.has(name))
      .map(({ file, line, name }) => ({
        file,
        line,
        subject: name,
        message: `This script needs the environment variable ${code(name)}, which nothing in the skill mentions. Say in SKILL.md what to set it to.`,
      }));
  },
};
