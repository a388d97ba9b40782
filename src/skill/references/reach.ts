// Which of a skill's files its entry leads to, in any number of steps. In doubt, a file counts as reached.
import { posix } from 'node:path';
import { groupBy } from '../../common/collections.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import type { Skill } from '../skill.js';
import { DOCUMENT_FILE } from './file-kinds.js';

const NAME = /[\w\u00C0-\u1FFF\u3040-\uD7FF-]+(?:\.[\w-]+)*/g;
const ASCII_NAME = /[\w-]+(?:\.\w+)+/g;
/** A folder that is named as a whole, or with a pattern or a variable in the place of a file's name. */
const WHOLE_FOLDER =
  /(?<![\w.\u3040-\uD7FF-])([\w.\u3040-\uD7FF-]+)\/(?=[\w-]{0,40}[*<{[$%]|\.\.\.|[^\w.\u3040-\uD7FF-]|\.\s|$)/g;

/** The files that nothing leads to, starting from the entry and from the files that `isRoot` accepts. */
export function findUnreached(skill: Skill, isRoot: (path: string) => boolean): string[] {
  const unreached = new Set(skill.files.keys());
  const pending: string[] = [];
  const reach = (path: string): void => {
    if (unreached.delete(path)) pending.push(path);
  };
  const targets = groupBy(skill.references, ({ file }) => file);
  const byKey = groupBy(
    [...unreached].flatMap((path) => keysOf(path).map((key) => ({ key, path }))),
    ({ key }) => key,
  );
  const reachKey = (key: string): void => {
    for (const { path } of byKey.get(key) ?? []) reach(path);
    byKey.delete(key);
  };

  for (const path of unreached) if (path === skill.entry.path || isRoot(path)) reach(path);
  const toSearch: string[] = [];
  // Known references come first: in most skills they reach everything, and no text need be searched.
  while (unreached.size > 0) {
    const followed = pending.pop();
    if (followed !== undefined) {
      for (const { target } of targets.get(followed) ?? []) if (target !== null) reach(target);
      toSearch.push(followed);
      continue;
    }
    const searched = toSearch.pop();
    if (searched === undefined) break;
    for (const key of keysIn(searched, skill.files.get(searched)?.text ?? '')) reachKey(key);
  }
  return [...unreached];
}

/** The words by which a text may lead to a file: its name, its name without the extension, and its folders. */
function keysOf(path: string): string[] {
  const name = nameOf(path).toLowerCase();
  const stem = posix.parse(name).name;
  const folders = parentOf(path).toLowerCase().split('/').filter(Boolean);
  // A plain word such as "setup" turns up in any prose, so only code, or a name of several words, counts without its extension.
  const stemKeys = [`code:${stem}`, ...(/[-_\u3040-\uD7FF]/.test(stem) ? [stem] : [])];
  return [name.split(' ').at(-1) ?? name, ...stemKeys, ...folders.map((folder) => `${folder}/`)];
}

function* keysIn(path: string, text: string): Generator<string> {
  const lower = text.toLowerCase();
  const isCode = !DOCUMENT_FILE.test(path);
  for (const word of new Set([...(lower.match(NAME) ?? []), ...(lower.match(ASCII_NAME) ?? [])])) {
    yield* [word, `.${word}`];
    // Code imports modules without their extension, and builds paths from a folder's bare name.
    if (isCode) yield* word.split('.').flatMap((part) => [`code:${part}`, `${part}/`]);
    else if (word.includes('.')) yield* word.split('.');
  }
  for (const [, folder = ''] of lower.matchAll(WHOLE_FOLDER)) yield `${folder}/`;
  if (!isCode)
    for (const [, word = ''] of lower.matchAll(/(?:[`.]|from |import )([\w-]+)(?=[`\s.])/g)) yield `code:${word}`;
}
