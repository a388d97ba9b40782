import { posix } from 'node:path';
import type { Block } from '../../skill/markdown/document.js';
import type { Skill } from '../../skill/skill.js';
import { atBody, type SkillRule } from '../rule.js';
import { countDistinctWords } from './prose.js';

const MIN_WORDS = 20;
const SAMPLE_LENGTH = 400;

export const thinInstructions: SkillRule = {
  id: 'thin-instructions',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 30 },
  summary: 'The body gives the agent almost nothing to follow.',
  check(skill) {
    const text = instructionText(skill.body.blocks);
    // The start is almost always enough, and counting a whole body is slow.
    if (hasEnoughWords(text.slice(0, SAMPLE_LENGTH)) || hasEnoughWords(text) || leadsToOwnFile(skill, text)) return [];
    const message = `The body ${text === '' ? 'has no instructions' : `has under ${MIN_WORDS} different words`}, so loading the skill teaches the agent next to nothing. Write the steps to take, and what a good result looks like.`;
    return [{ ...atBody(skill), message }];
  },
};

function instructionText(blocks: readonly Block[]): string {
  return blocks
    .filter(({ kind, text }) => kind !== 'heading' && !text.startsWith('<!--'))
    .map(({ text }) => text)
    .join('\n');
}

function hasEnoughWords(text: string): boolean {
  return countDistinctWords(text) >= MIN_WORDS;
}

function leadsToOwnFile({ files, entry }: Skill, text: string): boolean {
  return [...files.keys()].some((path) => path !== entry.path && text.includes(posix.basename(path)));
}
