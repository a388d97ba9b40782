// What a change does to a skill's instructions. An instruction that only moves is not edited.
import { digestOf } from '../../../common/digest.js';
import { writeDiff } from './diff.js';
import { type FateOf, fatesBetween } from './fate.js';
import type { Instructions, Quotation } from './instructions.js';
import { type Alignment, align, wholeOf } from './alignment.js';
import { type Passage, passagesOf, unwrapped } from './passages.js';
import { bestOf, matchesOf } from './search.js';

export interface Edits {
  /** Equal for changes that add and remove the same instructions. */
  readonly digest: string;
  /** The edits with some context, for the drafter. Empty for a new skill. */
  readonly diff: string;
  /** Like `findQuotation`, but only where the change adds or edits text (`head`), or removes or edits it (`base`). */
  find(side: 'base' | 'head', quote: string): Quotation | null;
  /** As `fatesBetween` gives it. */
  readonly fateOf: FateOf;
}

/** Null if no instruction is added, edited or removed. `base` is null for a new skill. */
export function editsBetween(base: Instructions | null, head: Instructions): Edits | null {
  const alignment = align(base ? passagesOf(base) : [], passagesOf(head));
  const { changed, twins } = alignment;
  if (changed.size === 0 || isOnlyRegrouped(alignment)) return null;

  const keysOf = (side: readonly Passage[]): string[] =>
    side.flatMap((one) => (changed.has(one) ? one.key : [])).sort();
  // A sentence is also edited if what it introduces is. That would be too wide for a heading.
  const isEdited = (passage: Passage): boolean => {
    const twin = twins.get(passage);
    if (!twin || changed.has(passage)) return true;
    if (passage.kind === 'heading') return false;
    return wholeOf(passage) !== wholeOf(twin) || passage.children.some((child) => changed.has(child));
  };
  return {
    digest: digestOf([keysOf(alignment.base), keysOf(alignment.head)]),
    diff: base
      ? writeDiff(
          alignment,
          [...head.files, ...base.files].map(({ path }) => path),
        )
      : '',
    find(side, quote) {
      const version = side === 'head' ? head : base;
      return version && bestOf(matchesOf(version, quote).filter(({ passages }) => passages.some(isEdited)));
    },
    fateOf: base ? fatesBetween(base, head) : () => 'edited',
  };
}

/** Where a sentence has no full stop, a blank line that comes or goes changes where it ends. */
function isOnlyRegrouped({ base, head, changed, twins }: Alignment): boolean {
  if ([...changed].some((one) => one.kind !== 'sentence' || twins.has(one))) return false;
  const textOf = (side: readonly Passage[]): string =>
    unwrapped(side.flatMap((one) => (changed.has(one) ? one.text : [])).join(' '));
  return textOf(base) === textOf(head);
}
