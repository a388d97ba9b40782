// Writes the edits for a model to read. Text that only moved, or was only wrapped anew, does not show as a change.
import { diffArrays } from 'diff';
import { groupBy } from '../../../common/collections.js';
import { listOf, plural, truncate, visible } from '../../../common/text.js';
import { ancestorsOf, type Alignment } from './alignment.js';
import { codeLines, type Passage } from './passages.js';

const MAX_LENGTH = 24_000;
const MAX_LINE_LENGTH = 2_000;
const MAX_CONTEXT_LENGTH = 200;
const MAX_NAMED_FILES = 10;
const CONTEXT_LINES = 2;
/** Past this, a hunk shows all its old lines and then all its new ones. It keeps the time linear. */
const MAX_COMPARED_EDITS = 200;

/** A run of changes, and the passages that stay on either side of it. */
interface Hunk {
  readonly before: Passage | undefined;
  readonly removed: Passage[];
  readonly added: Passage[];
  after?: Passage;
}

/** `paths` gives the order of the files. What does not fit is cut from the end. */
export function writeDiff(alignment: Alignment, paths: readonly string[]): string {
  const [base, head] = [groupBy(alignment.base, ({ file }) => file), groupBy(alignment.head, ({ file }) => file)];
  const shown: string[] = [];
  const cut = new Set<string>();
  let [length, cutLines] = [0, 0];
  for (const path of new Set(paths)) {
    const hunks = hunksOf(base.get(path) ?? [], head.get(path) ?? [], alignment);
    if (hunks.length === 0) continue;
    const state = !base.has(path) ? ' (new file)' : !head.has(path) ? ' (deleted file)' : '';
    for (const line of [`File: ${visible(path)}${state}`, ...hunks.flatMap(linesOf), '']) {
      length += line.length + 1;
      if (length <= MAX_LENGTH) shown.push(line);
      else if (/^[+-]/.test(line)) {
        cutLines++;
        cut.add(path);
      }
    }
  }
  const note = `[Cut for length: ${plural(cutLines, 'more changed line')} in ${listOf(Array.from(cut, visible), MAX_NAMED_FILES)}.]`;
  return [...shown, ...(cutLines > 0 ? [note] : [])].join('\n').trimEnd();
}

function hunksOf(base: readonly Passage[], head: readonly Passage[], { twins, changed }: Alignment): Hunk[] {
  const hunks = new Map<Passage | undefined, Hunk>();
  const hunkAfter = (before: Passage | undefined): Hunk => {
    const hunk = hunks.get(before) ?? { before, removed: [], added: [] };
    hunks.set(before, hunk);
    return hunk;
  };
  // Text that came from another file, or went to one, is no landmark in this one.
  const stays = (passage: Passage): boolean => !changed.has(passage) && twins.get(passage)?.file === passage.file;
  let last: Passage | undefined;
  for (const passage of base) {
    if (changed.has(passage)) hunkAfter(last).removed.push(passage);
    else if (stays(passage)) last = twins.get(passage);
  }
  last = undefined;
  for (const passage of head) {
    if (changed.has(passage)) hunkAfter(last).added.push(passage);
    else if (stays(passage)) {
      const open = hunks.get(last);
      if (open) open.after = passage;
      last = passage;
    }
  }
  return [undefined, ...head].flatMap((passage) => hunks.get(passage) ?? []);
}

function linesOf({ before, removed, added, after }: Hunk): string[] {
  const [old, now] = [removed.flatMap(shownLines), added.flatMap(shownLines)];
  const hasCode = [removed, added].every((side) => side.some(({ kind }) => kind === 'code'));
  const parts = (hasCode ? diffArrays(old, now, { maxEditLength: MAX_COMPARED_EDITS }) : undefined) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  const body = parts.flatMap(({ value, removed, added }) => {
    if (removed || added) return value.map((line) => `${added ? '+' : '-'} ${truncate(line, MAX_LINE_LENGTH)}`);
    const isLong = value.length > 2 * CONTEXT_LINES + 1;
    return (isLong ? [...value.slice(0, CONTEXT_LINES), '…', ...value.slice(-CONTEXT_LINES)] : value).map(asContext);
  });
  const first = removed[0] ?? added[0];
  const leads = first ? ancestorsOf(first).reverse() : [];
  const place = leads.map(({ text }) => truncate(text, MAX_CONTEXT_LENGTH / 2)).join(' > ');
  const context = (passage: Passage | undefined): string[] =>
    passage && passage.kind !== 'code' && !leads.some(({ key }) => key === passage.key)
      ? shownLines(passage).map(asContext)
      : [];
  return [`@@ ${place}`.trimEnd(), ...context(before), ...body, ...(after?.kind === 'heading' ? [] : context(after))];
}

function asContext(line: string): string {
  return `  ${truncate(line, MAX_CONTEXT_LENGTH)}`;
}

function shownLines(passage: Passage): string[] {
  const { kind, text } = passage;
  if (kind === 'code') return ['```', ...codeLines(text), '```'];
  return [kind === 'heading' ? `${'#'.repeat(passage.isTitle ? 1 : ancestorsOf(passage).length + 2)} ${text}` : text];
}
