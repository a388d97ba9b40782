// Finds the files that a skill's entry leads to, in any number of steps. If unsure, a file counts as reached.
import { groupBy } from '../../common/collections.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import type { SkillFile, SkillFiles } from '../read-files.js';
import { DOCUMENT_FILE, isSampleDocument } from './file-kinds.js';
import type { References } from './references.js';

type SkillWithReferences = SkillFiles & { readonly entry: SkillFile; readonly references: References };

// A run of Chinese, Japanese or Korean letters is a word of its own, so that a name is found inside such a sentence.
const WORD = /[\w\u00C0-\u1FFF-]+|[\u3040-\uD7FF]+/g;
/** What follows a folder's slash when it is named as a whole, or with a pattern or a variable for the file's name. */
const ANY_FILE = /^\/(?:[\w-]*[*<{[$%]|\.\.\.|\.?(?:[^\w.\u00C0-\u1FFF\u3040-\uD7FF-]|$))/;
const NAMES_CODE = /(?:[`./]|from |import )$/;
const UNSPACED = /^[\u3040-\uD7FF]/;
const LOOK_AROUND = 40;

/**
 * The files that `isWanted` accepts and that nothing leads to. The search starts at the entry and at each `isRoot`
 * file.
 */
export function findUnreached(
  skill: SkillWithReferences,
  isRoot: (path: string) => boolean,
  isWanted: (path: string) => boolean,
): string[] {
  const unreached = new Set([...skill.files.keys()].filter(isWanted));
  const [toFollow, toSearch]: [string[], string[]] = [[], []];
  const seen = new Set<string>();
  const reach = (path: string): void => {
    if (!seen.has(path)) toFollow.push(path);
    seen.add(path);
    unreached.delete(path);
  };
  for (const path of skill.files.keys()) if (path === skill.entry.path || isRoot(path)) reach(path);

  let index: NameIndex | undefined;
  // Known references come first: in most skills they reach everything, and no text need be searched.
  while (unreached.size > 0) {
    const followed = toFollow.pop();
    const searched = followed ?? toSearch.pop();
    if (searched === undefined) break;
    if (followed === undefined) {
      index ??= new NameIndex([...skill.files.keys()].filter((path) => !seen.has(path)));
      index.takeNamedIn(skill.files.get(searched)?.text ?? '', !DOCUMENT_FILE.test(searched)).forEach(reach);
    } else {
      const references = isSampleDocument(followed) ? [] : skill.references.inDocument(followed);
      for (const { target } of references) if (target !== null) reach(target);
      toSearch.push(followed);
    }
  }
  return [...unreached];
}

/** Whether the agent gets to a file by following the entry. */
export function isReached(skill: SkillWithReferences, file: string): boolean {
  return (
    findUnreached(
      skill,
      () => false,
      (path) => path === file,
    ).length === 0
  );
}

/** Files by the last word of their name before its extension, and by the name of each folder above them. */
class NameIndex {
  private readonly byStem: Map<string, string[]>;
  private readonly byFolder: Map<string, { path: string }[]>;

  constructor(paths: readonly string[]) {
    this.byStem = groupBy(paths, (path) => lastWordOf(nameOf(path).replace(/(?<=.)\..*/, '')));
    const homes = paths.flatMap((path) =>
      parentOf(path)
        .split('/')
        .map((folder) => ({ folder: lastWordOf(folder), path })),
    );
    this.byFolder = groupBy(homes, ({ folder }) => folder);
  }

  /** Returns the files that a text names, and removes them from the index. Code may omit extensions and slashes. */
  takeNamedIn(text: string, isCode: boolean): string[] {
    const lower = text.toLowerCase();
    const named: string[][] = [];
    for (const { 0: word, index: start } of lower.matchAll(WORD)) {
      const stem = this.stemIn(word);
      const [files, folder] = [this.byStem.get(stem), this.byFolder.get(word)];
      if (!files && !folder) continue;
      const before = lower.slice(Math.max(0, start - LOOK_AROUND), start);
      const after = lower.slice(start + word.length, start + word.length + LOOK_AROUND);
      // A plain word such as "setup" turns up in any prose.
      if (files && (isCode || /^\.\w/.test(after) || /[^a-z]/.test(word) || NAMES_CODE.test(before))) {
        named.push(files);
        this.byStem.delete(stem);
      }
      const endsPath = !/^[/.]\w/.test(after) && (isCode ? /["'./]$/ : /\/$/).test(before);
      if (folder && (endsPath || ANY_FILE.test(after))) {
        named.push(folder.map(({ path }) => path));
        this.byFolder.delete(word);
      }
    }
    return named.flat();
  }

  /** Emphasis may open with underscores. Chinese runs its words together, so a name may be the end of a longer run. */
  private stemIn(run: string): string {
    if (!UNSPACED.test(run)) return run.startsWith('_') && !this.byStem.has(run) ? run.replace(/^_+/, '') : run;
    const tail = run.slice(-LOOK_AROUND);
    return Array.from(tail, (_, index) => tail.slice(index)).find((ending) => this.byStem.has(ending)) ?? run;
  }
}

function lastWordOf(name: string): string {
  return name.toLowerCase().match(WORD)?.at(-1) ?? '';
}
