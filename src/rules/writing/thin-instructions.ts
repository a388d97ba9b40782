import { posix } from 'node:path';
import type { Skill } from '../../skill/skill.js';
import { atBody, type SkillRule } from '../rule.js';
import { countDistinctWords, instructionText, isAlias } from './prose.js';

const MIN_WORDS = 20;
const SAMPLE_LENGTH = 400;

export const thinInstructions: SkillRule = {
  id: 'thin-instructions',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 30 },
  summary: 'The body gives the agent almost nothing to follow.',
  check(skill) {
    if (!isThin(skill)) return [];
    const text = instructionText(skill.body);
    const message = `The body ${text === '' ? 'has no instructions' : `has under ${MIN_WORDS} different words`}, so loading the skill teaches the agent next to nothing. Write the steps to take, and what a good result looks like.`;
    return [{ ...atBody(skill), message }];
  },
};

export function isThin(skill: Skill): boolean {
  const text = instructionText(skill.body);
  // The start is almost always enough, and counting a whole body is slow.
  if (hasEnoughWords(text.slice(0, SAMPLE_LENGTH)) || hasEnoughWords(text)) return false;
  return !leadsToOwnFile(skill, text) && !isAlias(skill);
}

function hasEnoughWords(text: string): boolean {
  return countDistinctWords(text) >= MIN_WORDS;
}

function leadsToOwnFile({ files, entry }: Skill, text: string): boolean {
  return [...files.keys()].some((path) => path !== entry.path && text.includes(posix.basename(path)));
}
