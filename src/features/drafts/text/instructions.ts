// The instructions of one version of a skill as a drafter reads them, and where a quotation is in them.
import type { SkillSnapshot } from '../../../harness/snapshot.js';

export interface Instructions {
  readonly name: string;
  readonly description: string;
  /** Masked. `SKILL.md` comes first, without its frontmatter. */
  readonly files: readonly { readonly path: string; readonly text: string }[];
  /** The paths of the other files that the agent gets. */
  readonly otherFiles: readonly string[];
}

/** A quotation that code has found. It is plain data. */
export interface Quotation {
  /** Relative to the skill. */
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

export function instructionsOf(snapshot: SkillSnapshot): Instructions {
  throw new Error('UNBUILT instructionsOf');
}

/** Null if it is not there, or is too short to be an instruction. */
export function findQuotation(instructions: Instructions, quote: string): Quotation | null {
  throw new Error('UNBUILT findQuotation');
}
