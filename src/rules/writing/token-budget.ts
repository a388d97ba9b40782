import { plural } from '../../common/text.js';
import { bodyLines } from '../../skill/skill.js';
import { bodyTokens } from '../../skill/tokens.js';
import { atBody, type SkillRule } from '../rule.js';

const MAX_LINES = 500;
const MAX_TOKENS = 5000;

export const tokenBudget: SkillRule = {
  id: 'token-budget',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 5 },
  summary: `The body is over ${plural(MAX_LINES, 'line')} or ${plural(MAX_TOKENS, 'token')}.`,
  check(skill) {
    const lines = bodyLines(skill);
    const tokens = bodyTokens(skill);
    if (lines <= MAX_LINES && tokens <= MAX_TOKENS) return [];
    const limit = tokens > MAX_TOKENS ? plural(MAX_TOKENS, 'token') : plural(MAX_LINES, 'line');
    const message = `The body is ${plural(lines, 'line')} and about ${plural(tokens, 'token')}, all loaded on every use. Bring it under ${limit} by moving what few tasks need to \`references/\`.`;
    return [{ ...atBody(skill), message }];
  },
};
