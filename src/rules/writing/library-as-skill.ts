import { plural } from '../../common/text.js';
import type { SkillRule } from '../rule.js';
import { countLines } from './prose.js';

const CLASS_DEFINITION = /^(?:(?:export|default|public|abstract|final) ){0,3}class [A-Z]\w*/m;
const MIN_LINES = 80;

export const libraryAsSkill: SkillRule = {
  id: 'library-as-skill',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 4 },
  summary: 'Class definitions take the place of instructions.',
  check({ entry, body }) {
    const classes = body.blocks.filter(({ kind, text }) => kind === 'code' && CLASS_DEFINITION.test(text));
    const [first] = classes;
    const lines = countLines(classes);
    if (!first || lines < MIN_LINES || lines < countLines(body.blocks) / 2) return [];
    const message = `Most of the body, ${plural(lines, 'line')}, is code that defines classes, which the agent must copy out before it can run. Ship the code in \`scripts/\`, and say how to call it.`;
    return [{ file: entry.path, line: first.line, subject: 'body', message }];
  },
};
