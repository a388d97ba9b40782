// What a suite may call the files of a skill that a change has renamed or removed.
import { posix } from 'node:path';
import type { SkillFiles } from '../../skill/skill.js';
import { nameOf, parentOf } from '../../tree/tree.js';

/** One way to name a file that only the base has. */
export interface OldName {
  readonly old: string;
  /** Null if the head has nothing in its place. */
  readonly now: string | null;
  /** A folder or a name without its extension is too ordinary a word to count, except in a tool's arguments. */
  readonly isLoose: boolean;
}

const SPELLINGS = [
  { isLoose: false, of: (path: string): string => path },
  { isLoose: false, of: nameOf },
  { isLoose: true, of: (path: string): string => posix.parse(path).name },
  { isLoose: true, of: parentOf },
];

/** The names that fit no file of the head. `moves` leads from old paths to new ones. */
export function oldNames(base: SkillFiles, head: SkillFiles, moves: ReadonlyMap<string, string>): OldName[] {
  const gone = [...base.files.keys()].filter((path) => !head.files.has(path) && !path.startsWith('evals/'));
  // Where two files share a name, the one that lives on is meant.
  gone.sort((a, b) => Number(moves.has(b)) - Number(moves.has(a)));
  const names = new Map<string, OldName>();
  for (const { isLoose, of } of SPELLINGS) {
    const kept = new Set([...head.files.keys()].flatMap((path) => [of(path), nameOf(path)]));
    for (const path of gone) {
      const [old, moved] = [of(path), moves.get(path)];
      if (old === '' || kept.has(old) || names.has(old)) continue;
      const now = moved === undefined ? null : of(moved) || moved;
      names.set(old, { old, now, isLoose: isLoose || !/[./]/.test(old) });
    }
  }
  return [...names.values()];
}

/** Puts `replacement` wherever `text` has one of the names as a whole. In a pattern, dots and slashes may be escaped. */
export function replaceNames(text: string, names: readonly OldName[], replacement: (name: OldName) => string): string {
  if (names.length === 0) return text;
  const byOld = new Map(names.map((name) => [name.old, name]));
  const spellings = [...byOld.keys()]
    .sort((a, b) => b.length - a.length)
    .map((old) => asPattern(old).replace(/\\[./]/g, '\\\\?$&'));
  const whole = new RegExp(`(?:(?<![\\w-])|(?<=\\\\b))(?:${spellings.join('|')})(?![\\w-]|\\.\\w)`, 'g');
  return text.replace(whole, (found) => {
    const name = byOld.get(found) ?? byOld.get(found.replaceAll('\\', ''));
    return name ? replacement(name) : found;
  });
}

export function namesIn(text: string, names: readonly OldName[]): OldName[] {
  const found = new Set<OldName>();
  replaceNames(text, names, (name) => (found.add(name), ''));
  return [...found];
}

export function asPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}
