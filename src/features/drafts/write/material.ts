// What a drafter is shown of a skill, and what is cut from a large one.
import { sum } from '../../../common/collections.js';
import { code, listOf, truncate } from '../../../common/text.js';
import type { Instructions } from '../text/instructions.js';

/** In characters. `short` is for a model whose context was too small. */
export const ROOM = { usual: 100_000, short: 16_000 };
/** Less of a file than this says too little. */
const MIN_SHARE = 2000;
const MAX_FILES_NAMED = 100;
const MAX_CUT_NAMED = 3;
const MAX_DESCRIPTION_LENGTH = 1024;
const CUT = '\n[The rest is not shown.]';

export interface Material {
  /** For the user's message. */
  readonly shown: object;
  readonly notes: readonly string[];
}

export function baseMaterial(base: Instructions, room: number): Material {
  const entry = base.files[0]?.text ?? '';
  const { skill, cut } = excerptOf(base, room, (path) => entry.includes(path));
  const names = cut.map((path) => code(path));
  const note = `The skill is large, so the drafter did not see all of ${listOf(names, MAX_CUT_NAMED)}.`;
  return { shown: { skill }, notes: cut.length > 0 ? [note] : [] };
}

/** The diff holds what is tested, so a cut in the rest of the skill needs no note. */
export function editsMaterial(head: Instructions, wholeDiff: string, room: number): Material {
  const diff = cutTo(wholeDiff, room / 2);
  const { skill } = excerptOf(head, Math.min(room - diff.length, 0.6 * room), (path) => diff.includes(path));
  const note = 'The change is large, so its cases were drafted from the first part of it.';
  return { shown: { skill, diff }, notes: diff === wholeDiff ? [] : [note] };
}

/** `SKILL.md` comes first, since every run reads it. Then come the files that matter, and then the others. */
function excerptOf(
  { name, description, files, otherFiles }: Instructions,
  room: number,
  matters: (path: string) => boolean,
): { skill: object; cut: string[] } {
  const [entry, references] = [files.slice(0, 1), files.slice(1)];
  const groups = [
    entry,
    references.filter(({ path }) => matters(path)),
    references.filter(({ path }) => !matters(path)),
  ];
  const shown = new Map<string, string>();
  let left = room;
  for (const group of groups) {
    const fitting = group.slice(0, Math.floor(left / MIN_SHARE));
    const chosen = sum(group.map(({ text }) => text.length)) <= left ? group : fitting;
    // The shortest go first, so that what they leave of their share goes to the longer ones.
    for (const [index, { path, text }] of chosen.toSorted((a, b) => a.text.length - b.text.length).entries()) {
      const part = cutTo(text, left / (chosen.length - index));
      shown.set(path, part);
      left -= part.length;
    }
  }
  const unshown = files.flatMap(({ path }) => (shown.has(path) ? [] : path));
  const skill = {
    name,
    description: description.slice(0, MAX_DESCRIPTION_LENGTH),
    files: files.flatMap(({ path }) => (shown.has(path) ? { path, text: shown.get(path) } : [])),
    other_files: [...otherFiles, ...unshown].slice(0, MAX_FILES_NAMED),
  };
  return { skill, cut: files.flatMap(({ path, text }) => (shown.get(path) === text ? [] : path)) };
}

/** Cuts at the end of a line if one is near, so that no instruction is shown in part. */
function cutTo(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = truncate(text, Math.max(1, Math.floor(length) - CUT.length));
  const end = start.lastIndexOf('\n');
  return `${end > start.length / 2 ? start.slice(0, end) : start}${CUT}`;
}
