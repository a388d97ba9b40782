// The instructions of one version of a skill as a drafter reads them, and where a quotation is in them.
import { withStandIns } from '../../../common/secrets/mask.js';
import type { SkillSnapshot } from '../../../harness/snapshot.js';
import { parseFrontmatter } from '../../../skill/header/frontmatter.js';
import { MarkdownDocument } from '../../../skill/markdown/document.js';
import { type AgentFile, agentFilesOf, isTemplate } from './agent-files.js';
import { bestOf, matchesOf } from './search.js';
import type { InstructionFile, Instructions, Quotation } from './types.js';

export type { Instructions, Quotation };

export function instructionsOf(snapshot: SkillSnapshot): Instructions {
  const all = agentFilesOf(snapshot);
  // Stand-ins and not masks, since a check must look for what the agent sees. More secrets may be known by now.
  return withStandIns({
    name: snapshot.name,
    description: snapshot.description,
    files: all.filter(({ role }) => role === 'entry' || role === 'instructions').map(bodyOf),
    otherFiles: all.filter(({ role }) => role === 'other').map(({ path }) => path),
  });
}

/** Null if it is not there, or is too short to be an instruction. */
export function findQuotation(instructions: Instructions, quote: string): Quotation | null {
  return bestOf(matchesOf(instructions, quote));
}

/** A template's frontmatter is part of what the agent must write, so it stays. */
function bodyOf({ path, text, role }: AgentFile): InstructionFile {
  const lines = (text ?? '').split('\n');
  let skipped = 0;
  if (role === 'entry') skipped = parseFrontmatter(text ?? '').bodyLine - 1;
  else if (!isTemplate(path)) skipped = lines.length - new MarkdownDocument(path, text ?? '').text.split('\n').length;
  while (lines[skipped]?.trim() === '') skipped++;
  return { path, text: lines.slice(skipped).join('\n').trimEnd(), firstLine: skipped + 1 };
}
