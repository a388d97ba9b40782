import { plural } from '../../common/text.js';
import { atBody, type SkillRule } from '../rule.js';
import { isEnglishOrChinese, isInstruction, proseOf } from './prose.js';

const MAX_LINES = 200;
const LINES_PER_INSTRUCTION = 50;

export const referenceManual: SkillRule = {
  id: 'reference-manual',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 4 },
  summary: `The body is over ${MAX_LINES} lines that explain a subject and hardly say what to do.`,
  check(skill) {
    const { frontmatter, body } = skill;
    const lines = body.lines.length - frontmatter.bodyLine;
    if (lines <= MAX_LINES) return [];
    let instructions = 0;
    const hasEnough = body.blocks.some(
      (block) => isInstruction(block) && ++instructions * LINES_PER_INSTRUCTION >= lines,
    );
    if (hasEnough || !isEnglishOrChinese(proseOf(body))) return [];
    const message = `The body reads as a manual, with about ${plural(instructions, 'instruction')} in ${plural(lines, 'line')}. Say what the agent should do, and move the background to \`references/\`.`;
    return [{ ...atBody(skill), message }];
  },
};
