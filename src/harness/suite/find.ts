// Where a skill's suite is, and which files belong to it. It goes by names and reads no file, so rules can use it.
import { posix } from 'node:path';
import { code, compareText, listOf } from '../../common/text.js';
import type { SkillFiles } from '../../skill/read-files.js';
import { childOf, isWithin, nameOf, parentOf, resolvePath, type Tree } from '../../tree/tree.js';
import { DEFAULT_SUITE_FILE, EVALS_FOLDER, SUITE_FORMATS, type SuiteFormat } from './formats/index.js';

const MAX_NAMED = 3;
const BENCHMARK_OUTPUT = /(^|\/)(skilldelta-out|iteration-\d+)\//;
/** A data file that is directly in a folder of evals or tests, or is named like one. */
const LIKE_A_SUITE =
  /(^(eval(uation)?s?|tests?)\/[^/]+|(^|[/._-])(eval(uation)?s?|cases|suite))\.(json[lc5]?|ya?ml)(\.\w+)?$/i;
const LIKE_A_QUERY_SET = /trigger|queries/i;

type SkillFolder = Pick<SkillFiles, 'tree' | 'path'>;

/** The path in the tree of the first file that a pattern names. `{skill}` and `{name}` are filled in, and links followed. */
export function findFile(tree: Tree, skillPath: string, patterns: readonly string[]): string | null {
  for (const pattern of patterns) {
    const file = resolvePath(tree, posix.normalize(fillIn(pattern, skillPath).replaceAll('\\', '/')));
    if (file.kind === 'file') return file.path;
  }
  return null;
}

/** The paths in the tree of the main files of the suite that a skill runs. The config's `patterns` come first. */
export function findSuiteFiles(tree: Tree, skillPath: string, patterns: readonly string[]): string[] {
  const configured = findFile(tree, skillPath, patterns);
  if (configured !== null) return [configured];
  const found = SUITE_FORMATS.map((format) => mainFilesOf(format, { tree, path: skillPath }));
  return (found.find(({ length }) => length > 0) ?? []).flatMap((path) => {
    const file = resolvePath(tree, path);
    return file.kind === 'file' ? file.path : [];
  });
}

/** The first of those files, or null if the skill has no suite. */
export function findSuite(tree: Tree, skillPath: string, patterns: readonly string[]): string | null {
  return findSuiteFiles(tree, skillPath, patterns)[0] ?? null;
}

/** The paths in the tree of a skill's main files in every format, whether or not they run. Links are not followed. */
export function allSuiteFiles(skill: SkillFolder): string[] {
  return SUITE_FORMATS.flatMap((format) => mainFilesOf(format, skill));
}

/** Returns a test of whether a path, relative to the skill, belongs to one of its suites or is in its evals folder. */
export function suiteFileMatcher(skill: SkillFolder): (path: string) => boolean {
  const mainFiles = allSuiteFiles(skill);
  return (path) =>
    isInEvalsFolder(path) || mainFiles.some((file) => belongsToSuite(childOf(skill.path, path), file, skill.path));
}

/** `path` is relative to the skill. */
export function isInEvalsFolder(path: string): boolean {
  return path.startsWith(`${EVALS_FOLDER}/`);
}

/** Whether a path belongs to the suite that has this main file. All three are paths in the tree. */
export function belongsToSuite(path: string, mainFile: string, skillPath: string): boolean {
  const folder = parentOf(mainFile);
  if (!isWithin(folder, skillPath)) return isWithin(folder, path);
  const companions = formatsNaming(mainFile).flatMap((format) => format.companions ?? []);
  return path === mainFile || companions.some((name) => isWithin(childOf(folder, name), path));
}

/** Whether some format gives its main file this name. */
export function hasSuiteName(path: string): boolean {
  return formatsNaming(path).length > 0;
}

/** Whether an earlier benchmark left this file in a skill. Such files quote every check. */
export function isBenchmarkOutput(path: string): boolean {
  return BENCHMARK_OUTPUT.test(path);
}

/** Says that a skill has no suite, and how to add one. */
export function noSuiteReason({ files }: SkillFiles): string {
  const similar = [...files.keys()]
    .filter((path) => LIKE_A_SUITE.test(path) && !LIKE_A_QUERY_SET.test(path) && !isBenchmarkOutput(path))
    .map((path) => code(path));
  const hint = similar.length === 0 ? '' : ` It has ${listOf(similar, MAX_NAMED)}: if that is the suite, rename it.`;
  return `It has no suite at ${code(DEFAULT_SUITE_FILE)}.${hint} ${code('skilldelta init suite')} drafts one.`;
}

function formatsNaming(path: string): SuiteFormat[] {
  return SUITE_FORMATS.filter(({ places }) => places.some((place) => nameOf(place) === nameOf(path)));
}

function mainFilesOf({ places }: SuiteFormat, skill: SkillFolder): string[] {
  for (const place of places) {
    const files = expand(place, skill).filter((path) => resolvePath(skill.tree, path).kind === 'file');
    if (files.length > 0) return files.sort(compareText);
  }
  return [];
}

/** The paths that a place can stand for. It is split first, so that a `*` in the skill's own path is no wildcard. */
function expand(place: string, { tree, path: skillPath }: SkillFolder): string[] {
  const namesIn = (path: string): string[] => {
    const folder = resolvePath(tree, path);
    return folder.kind === 'folder' ? [...tree.list(folder.path).keys()] : [];
  };
  let paths = [''];
  for (const segment of place.split('/')) {
    paths = paths.flatMap((path) =>
      (segment === '*' ? namesIn(path) : [fillIn(segment, skillPath)]).map((name) => childOf(path, name)),
    );
  }
  return paths.map((path) => posix.normalize(path));
}

function fillIn(pattern: string, skillPath: string): string {
  return pattern.replace(/\{(skill|name)\}/g, (_, part) => (part === 'skill' ? skillPath : nameOf(skillPath)));
}
