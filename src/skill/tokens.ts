import { estimateTokenCount } from 'tokenx';
import { sum } from '../common/collections.js';
import type { TokenCost } from '../report/traits.js';
import type { Skill } from './skill.js';

const bodyCosts = new WeakMap<Skill, number>();

/** An estimate of what loading the skill adds to the context. */
export function bodyTokens(skill: Skill): number {
  const cost =
    bodyCosts.get(skill) ?? estimateTokenCount(skill.body.lines.slice(skill.frontmatter.bodyLine - 1).join('\n'));
  bodyCosts.set(skill, cost);
  return cost;
}

export function tokenCost(skill: Skill): TokenCost {
  const { name, description } = skill.frontmatter;
  return {
    listing: estimateTokenCount(`${name ?? ''} ${description ?? ''}`),
    body: bodyTokens(skill),
    references: sum(skill.documents.slice(1).map(({ lines }) => estimateTokenCount(lines.join('\n')))),
  };
}
