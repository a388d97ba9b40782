// What a change does to a skill's instructions. An instruction that only moves is not edited.
import type { Instructions, Quotation } from './instructions.js';

export interface Edits {
  /** Equal for changes that add and remove the same instructions. */
  readonly digest: string;
  /** The edits with some context, for the drafter. Empty for a new skill. */
  readonly diff: string;
  /** Like `findQuotation`, but only where the change adds or edits text (`head`), or removes or edits it (`base`). */
  find(side: 'base' | 'head', quote: string): Quotation | null;
  /** What became of an instruction of the base. `literals` are the texts that its check looks for. */
  fateOf(quotation: Quotation, literals: readonly string[]): 'kept' | 'edited' | 'removed';
}

/** Null if no instruction is added, edited or removed. `base` is null for a new skill. */
export function editsBetween(base: Instructions | null, head: Instructions): Edits | null {
  throw new Error('UNBUILT editsBetween');
}
