// Follows `cd`, `pushd`, `popd` and subshells through a block of commands.
import type { Span } from '../markdown/inline.js';
import { LONGEST_PATH } from './path-words.js';

/** `enter` spans the folder's name. `return` is `cd -`. A `pushd` or a subshell saves the folder, and its end restores it. */
export type Move = 'enter' | 'return' | 'save' | 'restore';
export type MoveSpan = Span & { readonly move: Move };

export interface WorkingFolder {
  readonly written: string;
  /**
   * Another example may have begun since the `cd`, after a comment or an empty line. Or the folder was left and come
   * back to, which may happen only on an error.
   */
  readonly isInDoubt: boolean;
}

interface Visit {
  readonly written: string;
  /** Where its `cd` ends. */
  readonly since: number;
  readonly from: Visit | null;
}

const BREAK = /\n[ \t]*[#)\n]/g;
/** Where commands have prompts, any other line may be what one of them printed. */
const BREAK_IN_SESSION = /\n(?![ \t]*[$%❯] )/g;
const OPENS_WITH_PROMPT = /^\s*[$%❯] /;
const ONLY_UPWARDS = /^\.\.(?:[/\\]\.\.)*[/\\]?$/;
const NAME_OF_FOLDER = /^(?!\.\.?$)[\w.-]+$/;

/** Gives the folder that was last entered at a place in `text`, and not left. Ask for the places in order. */
export function folderTracker(text: string, moves: readonly MoveSpan[]): (place: number) => WorkingFolder | null {
  if (moves.length === 0) return () => null;
  const breaks = Array.from(
    text.matchAll(OPENS_WITH_PROMPT.test(text) ? BREAK_IN_SESSION : BREAK),
    ({ index }) => index,
  );
  const saved: (Visit | null)[] = [];
  let current: Visit | null = null;
  let previous: Visit | null = null;
  let [nextMove, nextBreak, lastChange] = [0, 0, 0];
  return (place) => {
    for (let span = moves[nextMove]; span && span.end <= place; span = moves[++nextMove]) {
      const { move, start, end } = span;
      const before = current;
      if (move === 'enter') [previous, current] = [current, enter(current, text.slice(start, end), end)];
      else if (move === 'return') [previous, current] = [current, previous];
      else if (move === 'save') saved.push(current);
      else current = saved.pop() ?? null;
      if (current !== before) lastChange = end;
    }
    while ((breaks[nextBreak] ?? Infinity) < place) nextBreak++;
    const lastBreak = breaks[nextBreak - 1] ?? -1;
    return current && { written: current.written, isInDoubt: lastBreak >= current.since || lastChange > current.since };
  };
}

function enter(from: Visit | null, word: string, since: number): Visit | null {
  const written = word.slice(0, LONGEST_PATH).replace(/["']/g, '');
  const entered = { written, since, from };
  if (!ONLY_UPWARDS.test(written)) return entered;
  let visit = from;
  for (let steps = written.split('..').length - 1; steps > 0; steps--) {
    const names = visit?.written.replace(/^\.[/\\]|[/\\]$/g, '').split(/[/\\]/) ?? [];
    // What lies above a variable, or above the place where the block began, is not known.
    if (!visit || !NAME_OF_FOLDER.test(names.pop() ?? '')) return entered;
    visit = names.length === 0 ? visit.from : { ...visit, written: names.join('/') };
  }
  return visit;
}
