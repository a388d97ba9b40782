// Follows `cd`, `pushd`, `popd` and subshells through a block of commands.
import type { Span } from '../markdown/inline.js';

/** `enter` spans the folder's name. `return` is `cd -`. A `pushd` or a subshell saves the folder, and its end restores it. */
export type Move = 'enter' | 'return' | 'save' | 'restore';
export type MoveSpan = Span & { readonly move: Move };

/** Gives the folder that was last entered at a place in `text`, as written. Ask for the places in order. */
export function folderTracker(text: string, moves: readonly MoveSpan[]): (place: number) => string | null {
  const saved: (string | null)[] = [];
  let current: string | null = null;
  let previous: string | null = null;
  let next = 0;
  return (place) => {
    for (let span = moves[next]; span && span.end <= place; span = moves[++next]) {
      const { move, start, end } = span;
      if (move === 'enter') [previous, current] = [current, text.slice(start, end).replace(/["']/g, '')];
      else if (move === 'return') [previous, current] = [current, previous];
      else if (move === 'save') saved.push(current);
      else current = saved.pop() ?? null;
    }
    return current;
  };
}
