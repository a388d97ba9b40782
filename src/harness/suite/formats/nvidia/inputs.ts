// Where a case's inputs go. NVIDIA's tool puts them in `input/`, but many prompts name the place that they came from.
import { posix } from 'node:path';
import { childOf, isWithin, parentOf, resolvePath } from '../../../../tree/tree.js';
import type { ParsedCase, ParsedFile, SuiteSource } from '../../suite.js';

const FIXTURES_FOLDER = 'files';
const INPUT_FOLDER = 'input';
const PATH_LIKE = /[\w./-]+/g;

/** Whether the suite names something in its folder of fixtures. */
export function mentionsFixture({ tree, file, text }: SuiteSource): boolean {
  const fixtures = tree.list(childOf(parentOf(file), FIXTURES_FOLDER));
  return pathsIn(text).some((path) => {
    const parts = path.split('/');
    return parts.some((name, index) => fixtures.has(name) && (name.includes('.') || index < parts.length - 1));
  });
}

/** A case with no `files` key gets all of the fixtures. */
export function placeInputs(one: ParsedCase, hasKey: boolean, { tree, file }: SuiteSource): ParsedFile[] {
  const suiteFolder = parentOf(file);
  const fixtures = childOf(suiteFolder, FIXTURES_FOLDER);
  const mentioned = pathsIn([one.prompt, ...one.turns].join('\n'));
  const wantsInput = mentioned.some((path) => isWithin(INPUT_FOLDER, path) && path !== INPUT_FOLDER);
  const named = new Set(mentioned.flatMap((path) => fixturesFolderIn(path, tree.list(fixtures))));
  const folders = wantsInput || named.size === 0 ? [INPUT_FOLDER, ...named] : [...named];
  const fixture = (source: string): ParsedFile[] =>
    folders.map((folder) => ({ path: folder + source.slice(fixtures.length), content: null, source }));

  if (!hasKey) return resolvePath(tree, fixtures).kind === 'folder' ? fixture(fixtures) : [];
  return one.files.flatMap((given) => {
    if (given.placedAt !== undefined) return given;
    const relative = given.path.replace(/^evals\//, '');
    const source = childOf(suiteFolder, relative);
    // Any other path is looked for as in skill-creator's format.
    if (given.content !== null || relative.startsWith('.') || resolvePath(tree, source).kind === 'missing')
      return given;
    if (isWithin(fixtures, source)) return fixture(source);
    return mentioned.includes(given.path) ? given : { path: childOf(INPUT_FOLDER, relative), content: null, source };
  });
}

/** Each is relative to the workspace, unless it starts with `/` or `..`. */
function pathsIn(text: string): string[] {
  return (text.match(PATH_LIKE) ?? []).map((word) => {
    let end = word.length;
    while (word[end - 1] === '.') end--;
    return posix.normalize(word.slice(0, end)).replace(/^\/workspace\//, '');
  });
}

/** The start of a path such as `evals/files/a.csv`, if it leads to a fixture. */
function fixturesFolderIn(path: string, fixtures: ReadonlyMap<string, unknown>): string[] {
  const parts = path.split('/');
  const index = parts.indexOf(FIXTURES_FOLDER);
  const next = parts[index + 1];
  if (index === -1 || next === undefined || parts[0] === '' || parts[0] === '..') return [];
  return next === '' || fixtures.has(next) ? [parts.slice(0, index + 1).join('/')] : [];
}
