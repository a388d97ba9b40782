import { plural } from '../../common/text.js';
import { bodyTokens } from '../../skill/tokens.js';
import type { SkillRule } from '../rule.js';

const MOST_LINES = 500;
const MOST_TOKENS = 5000;

export const tokenBudget: SkillRule = {
  id: 'token-budget',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 5 },
  summary: `The body is over ${plural(MOST_LINES, 'line')} or ${plural(MOST_TOKENS, 'token')}.`,
  check(skill) {
    const { entry, frontmatter, body } = skill;
    const lines = body.lines.findLastIndex((line) => line.trim() !== '') + 2 - frontmatter.bodyLine;
    const tokens = bodyTokens(skill);
    if (lines <= MOST_LINES && tokens <= MOST_TOKENS) return [];
    const limit = tokens > MOST_TOKENS ? plural(MOST_TOKENS, 'token') : plural(MOST_LINES, 'line');
    return [
      {
        file: entry.path,
        line: frontmatter.bodyLine,
        subject: 'body',
        message: `The body is ${plural(lines, 'line')} and about ${plural(tokens, 'token')}, all loaded on every use. Bring it under ${limit} by moving what few tasks need to \`references/\`.`,
      },
    ];
  },
};
