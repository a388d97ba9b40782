import { estimateTokenCount } from 'tokenx';
import { sum } from '../common/collections.js';
import { memoizeByContent } from '../common/content-cache.js';
import type { TokenCost } from '../report/behaviour.js';
import { isOnlyCalledByName, type Skill } from './skill.js';

const estimateTokens = memoizeByContent((text: string) => estimateTokenCount(text));

/** An estimate of what loading the skill adds to the context. */
export function bodyTokens({ body }: Skill): number {
  return estimateTokens(body.text);
}

export function tokenCost(skill: Skill): TokenCost {
  const { files, documents, frontmatter } = skill;
  const { name, description } = frontmatter;
  return {
    listing: isOnlyCalledByName(skill) ? 0 : estimateTokenCount(`${name ?? ''} ${description ?? ''}`),
    body: bodyTokens(skill),
    references: sum(documents.slice(1).map(({ file }) => estimateTokens(files.get(file)?.text ?? ''))),
  };
}
