import { posix } from 'node:path';
import type { Block } from '../../skill/markdown/document.js';
import type { Skill } from '../../skill/skill.js';
import type { SkillRule } from '../rule.js';
import { countDistinctWords } from './prose.js';

const FEWEST_WORDS = 20;
const OPENING = { blocks: 12, characters: 400 };
const PLAIN_WORD = /(?<= )[a-z]+(?=[ ,.])/g;

export const thinInstructions: SkillRule = {
  id: 'thin-instructions',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 30 },
  summary: 'The body gives the agent next to nothing to follow.',
  check(skill) {
    const { entry, frontmatter, body } = skill;
    // Nearly every body shows enough in its opening, which spares counting the rest.
    const opening = substanceOf(body.blocks.slice(0, OPENING.blocks)).slice(0, OPENING.characters);
    if (new Set(opening.toLowerCase().match(PLAIN_WORD)).size >= FEWEST_WORDS || hasEnoughWords(opening)) return [];
    const text = substanceOf(body.blocks);
    if (hasEnoughWords(text) || leadsToOwnFile(skill, text)) return [];
    return [
      {
        file: entry.path,
        line: Math.min(frontmatter.bodyLine, body.lines.length),
        subject: 'body',
        message: `The body ${text === '' ? 'has no instructions' : `has under ${FEWEST_WORDS} different words`}, so loading the skill teaches the agent next to nothing. Write the steps to take, and what a good result looks like.`,
      },
    ];
  },
};

function substanceOf(blocks: readonly Block[]): string {
  return blocks
    .filter(({ kind, text }) => kind !== 'heading' && !text.startsWith('<!--'))
    .map(({ text }) => text)
    .join('\n');
}

function hasEnoughWords(text: string): boolean {
  return countDistinctWords(text) >= FEWEST_WORDS;
}

function leadsToOwnFile({ files, entry }: Skill, text: string): boolean {
  return [...files.keys()].some((path) => path !== entry.path && text.includes(posix.basename(path)));
}
