// The instructions of one version of a skill as a drafter reads them, and where a quotation is in them.
import { withStandIns } from '../../../common/secrets/mask.js';
import type { SkillSnapshot } from '../../../harness/snapshot.js';
import { parseFrontmatter } from '../../../skill/header/frontmatter.js';
import { MarkdownDocument } from '../../../skill/markdown/document.js';
import { languageOf, namesRunBy, roleOf } from '../../../skill/scripts/classify.js';
import { type AgentFile, agentFilesOf, isTemplate } from './agent-files.js';
import { declaredVersion } from './own-version.js';
import { bestOf, matchesOf } from './search.js';
import { fileDigest } from './substance.js';
import type { FileContent, InstructionFile, Instructions, Quotation } from './types.js';

export type { Instructions, Quotation };

export function instructionsOf(snapshot: SkillSnapshot): Instructions {
  const all = agentFilesOf(snapshot);
  const namesRun = namesRunBy(snapshot.body);
  // Stand-ins and not masks, since a check must look for what the agent sees. More secrets may be known by now.
  return withStandIns({
    name: snapshot.name,
    version: declaredVersion(all[0]?.text ?? ''),
    description: snapshot.description,
    files: all.filter(({ role }) => role === 'entry' || role === 'instructions').map(bodyOf),
    otherFiles: all.filter(({ role }) => role === 'other').map(({ path }) => path),
    contents: all.filter(({ role }) => role === 'other' || role === 'named').map((file) => contentOf(file, namesRun)),
  });
}

/** Null if it is not there, or is too short to be an instruction. */
export function findQuotation(instructions: Instructions, quote: string): Quotation | null {
  return bestOf(matchesOf(instructions, quote));
}

/** Code that the agent copies from is data, and not a script. */
function contentOf(file: AgentFile, namesRun: ReadonlySet<string>): FileContent {
  const [path, text] = [file.path, file.text ?? ''];
  const isScript = languageOf(path, text) !== null && roleOf(path, namesRun) !== 'sample';
  return { path, isScript, digest: fileDigest(file), text };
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
