import { memoizeWeakly, sum } from '../common/collections.js';
import type { TokenCost } from '../report/traits.js';
import type { Skill } from './skill.js';
import { estimateTokens } from './token-estimate.js';

/** An estimate of what loading the skill adds to the context. */
export const bodyTokens = memoizeWeakly(({ body }: Skill): number => estimateTokens(body.text));

export function tokenCost(skill: Skill): TokenCost {
  const { files, documents, frontmatter } = skill;
  const { name, description } = frontmatter;
  return {
    listing: estimateTokens(`${name ?? ''} ${description ?? ''}`),
    body: bodyTokens(skill),
    references: sum(documents.slice(1).map(({ file }) => estimateTokens(files.get(file)?.text ?? ''))),
  };
}
