// The files that scripts import or source: those that are missing, and those that lie outside the skill.
import { posix } from 'node:path';
import { memoizeWeakly, uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { GENERATED_PATH } from '../../skill/references/file-kinds.js';
import { isProjectSkill, pluginRoot } from '../../skill/references/locate.js';
import { findUnreached } from '../../skill/references/reach.js';
import type { Import, Script } from '../../skill/scripts/script.js';
import { isParsed, type Skill, toolScripts } from '../../skill/skill.js';
import { childOf, foldersAbove, isWithin, nameOf, parentOf, type Resolution, resolvePath } from '../../tree/tree.js';
import { documentText, isDeclaredPackage } from '../documented-needs.js';
import type { Observation, RuleContext } from '../rule.js';

interface LocatedImport extends Import {
  readonly script: Script;
  /** The file that it loads, relative to the skill. Null if none was found. */
  readonly target: string | null;
}

interface MissingImport extends Observation {
  /** The first part of the import's name, which would otherwise be reported as a package. */
  readonly module: string;
}

const JAVASCRIPT_ENDINGS = [
  '',
  '.js',
  '.mjs',
  '.cjs',
  '.ts',
  '.mts',
  '.tsx',
  '.jsx',
  '.json',
  '/index.js',
  '/index.ts',
];
/** Names that authors give to their own modules, and that packages seldom have. */
const OWN_MODULE = /^(?:_\w+|(?:\w+_)?(?:utils?|helpers?|common|shared)|lib|core|config|constants|scripts)$/;
/** What the user fills in, and git seldom holds. */
const USERS_FILE = /(?:^|[/._-])(?:config|settings|secrets?|credentials|env|local)(?:\.\w+)?$/i;

/** Each import is looked for in each folder that a script adds to its search path. */
const MAX_ADDED_FOLDERS = 20;

const locatedImports = memoizeWeakly((skill: Skill): LocatedImport[] =>
  toolScripts(skill).flatMap((script) =>
    (script.facts?.imports ?? []).map((used) => ({ ...used, script, target: importedFile(skill, script, used.name) })),
  ),
);

const unreachedScripts = memoizeWeakly((skill: Skill): ReadonlySet<string> => {
  const scripts = new Set(skill.scripts.map(({ file }) => file));
  const isScript = (path: string): boolean => scripts.has(path);
  return new Set(findUnreached(skill, () => false, isScript));
});

const copiedNames = memoizeWeakly((skill: Skill): ReadonlySet<string> => {
  const commands = documentText(skill).match(/\b(?:cp|[Cc]opy) .*/g) ?? [];
  return new Set(commands.flatMap((command) => command.match(/[\w.-]+/g) ?? []));
});

/** Whether the skill uses a script where it lies. Other code is unused, or is copied into a project and works there. */
function isRunInPlace(skill: Skill, { file, language }: Script): boolean {
  if (skill.invocations.some(({ script }) => script.file === file)) return true;
  if (unreachedScripts(skill).has(file) || copiedNames(skill).has(nameOf(file))) return false;
  return language === 'python' || language === 'shell' || /^(?:scripts?|bin|hooks|lib)\//.test(file);
}

/** Imports of a file of the skill's own that is not there. */
export function missingImports(skill: Skill, { base }: Pick<RuleContext, 'base'>): MissingImport[] {
  const formerPaths = new Map([...(base?.movedFiles ?? [])].map(([from, to]) => [to, from]));
  const before = base?.skill && isParsed(base.skill) ? base.skill : null;
  const formerScripts = new Map(before?.scripts.map((script) => [script.file, script]));
  const missing = locatedImports(skill).flatMap((used): MissingImport[] => {
    const { script, name, line, target } = used;
    if (target !== null) return [];
    const formerScript = formerScripts.get(formerPaths.get(script.file) ?? script.file) ?? script;
    const former = before && importedFile(before, formerScript, name);
    // A script with the name of a package imported itself by mistake.
    if (former === formerScript.file) return [];
    if (former === null && (used.optional || used.mayBeMember)) return [];
    if (isProvidedOtherwise(skill, used)) return [];
    const problem = former === null ? neverShipped(skill, used) : brokenByChange(skill, used, former, base);
    return problem ? [{ file: script.file, line, module: topModule(name), basis: 'import', ...problem }] : [];
  });
  // In `from lib import dates`, a removed `lib/dates.py` is the cause, and not the `lib` that went with it.
  const causes = missing.filter(({ file, line, subject }, index) => {
    const next = missing[index + 1];
    return !(next?.file === file && next.line === line && next.subject.startsWith(subject.replace(/\.py$/, '/')));
  });
  return uniqueBy(causes, ({ file, subject }) => `${file}\0${subject}`);
}

type ImportProblem = Pick<Observation, 'subject' | 'message' | 'priority'>;

function brokenByChange(skill: Skill, used: LocatedImport, target: string, base: RuleContext['base']): ImportProblem {
  const { script, name, optional } = used;
  // Python may still find a moved module, by the folder that it is started in or by `PYTHONPATH`.
  const mayBeFound = script.language === 'python' && endingWith(skill, `${name}.py`) !== null;
  const blocks = !optional && !mayBeFound && !GENERATED_PATH.test(target) && !unreachedScripts(skill).has(script.file);
  const renamed = base?.movedFiles.get(target);
  const isStillThere = resolvePath(skill.tree, childOf(base?.skill?.path ?? skill.path, target)).kind === 'file';
  const cause =
    renamed !== undefined
      ? `which this change renamed to ${code(renamed)}. Update the import.`
      : isStillThere || skill.files.has(target)
        ? 'which it no longer finds since this change moved the script or the path to it. Update the import.'
        : 'which this change removed. Restore it, or update the script.';
  return { subject: target, message: `This script loads ${code(target)}, ${cause}`, ...(blocks && { priority: 'P0' }) };
}

function neverShipped(skill: Skill, { script, name }: LocatedImport): ImportProblem | null {
  const subject = expectedFile(skill, script, name);
  if (subject === null || GENERATED_PATH.test(subject) || !isRunInPlace(skill, script)) return null;
  const isLeftToUser = USERS_FILE.test(subject) && documentText(skill).includes(nameOf(subject));
  if (isLeftToUser || skill.overLimit !== null) return null;
  const message = `This script loads ${code(subject)}, which does not exist. Add the file, or correct the import.`;
  return { subject, message };
}

/** Where the file should be. Null if the import may name an installed package, or a file that is found at run time. */
function expectedFile(skill: Skill, script: Script, name: string): string | null {
  const beside = posix.join(parentOf(script.file), name);
  if (script.language !== 'python') return name.startsWith('.') && !name.includes('${') ? beside : null;
  if (name.startsWith('.')) return `${beside}.py`;
  if (script.facts?.importFolders.includes(null)) return null;
  const top = topModule(name);
  const home = foldersSearched(script, name).find((folder) => {
    return kindOf(skill, posix.join(folder, top, '__init__.py')) === 'file';
  });
  if (home !== undefined) return `${posix.join(home, name)}.py`;
  return OWN_MODULE.test(top) && script.facts?.packages.some((used) => used.name === top) ? `${beside}.py` : null;
}

/** Imports of a file that exists, but that an installer leaves behind. */
export function importsOutsideSkill(skill: Skill): Observation[] {
  // A repository's own skill is used where it lies.
  if (isProjectSkill(skill.path)) return [];
  const outside = locatedImports(skill).flatMap(({ script, line, target, optional }): Observation[] => {
    if (!target?.startsWith('../') || optional || GENERATED_PATH.test(target)) return [];
    if (!isRunInPlace(skill, script)) return [];
    const subject = `${parentOf(target.replace(/\/__init__\.py$/, ''))}/`;
    const message = `This script loads code from ${code(subject)}, outside the skill. It fails where the skill is installed alone. Move the code into the skill, or link to it from there.`;
    const isShipped = isInstalledAlong(skill, posix.join(skill.path, target));
    return [{ file: script.file, line, subject, message, ...(isShipped && { priority: 'P2' }) }];
  });
  return uniqueBy(outside, ({ file, subject }) => `${file}\0${subject}`);
}

/** A plugin is installed whole, and a skill may tell its user to install the folder beside it too. */
function isInstalledAlong(skill: Skill, path: string): boolean {
  const root = pluginRoot(skill.tree, skill.path);
  const isPlugin = root !== null && resolvePath(skill.tree, childOf(root, '.claude-plugin')).kind === 'folder';
  if (isPlugin && isWithin(root, path)) return true;
  const sibling = /^\.\.\/([\w-]+)\//.exec(posix.relative(skill.path, path))?.[1];
  return sibling !== undefined && [`\`${sibling}\``, `../${sibling}/`].some((name) => skill.entry.text.includes(name));
}

/** The Python imports that look like packages, but name a file of the repository or a missing one of the skill. */
export function localModules(skill: Skill, context: RuleContext): Set<string> {
  const found = locatedImports(skill).flatMap(({ name, target }) => (target === null ? [] : [topModule(name)]));
  return new Set([...found, ...missingImports(skill, context).map(({ module }) => module)]);
}

/** The file that an import names, relative to the skill. */
export function importedFile(skill: Skill, script: Script, name: string): string | null {
  const isPython = script.language === 'python';
  // Where the shell's path starts with an unknown variable, only the file's name is known.
  if (script.language === 'shell' && !name.startsWith('./')) return endingWith(skill, name);
  const names = isPython
    ? [`${name}.py`, `${name}/__init__.py`]
    : script.language === 'shell'
      ? [name]
      : [...JAVASCRIPT_ENDINGS.map((end) => name + end), name.replace(/js(x?)$/, 'ts$1')];
  const found = foldersSearched(script, name)
    .flatMap((folder) => names.map((each) => posix.join(folder, each)))
    .find((path) => !['missing', 'folder'].includes(kindOf(skill, path)));
  // A path may leave the skill and come back into it.
  if (found?.startsWith(`../${skill.folderName ?? ''}/`)) return found.split('/').slice(2).join('/');
  if (found !== undefined) return found;
  return isPython && script.facts?.importFolders.length ? endingWith(skill, `${name}.py`) : null;
}

function foldersSearched(script: Script, name: string): readonly string[] {
  return name.startsWith('.') ? [parentOf(script.file)] : searchPathOf(script);
}

const searchPathOf = memoizeWeakly(({ file, facts }: Script): readonly string[] => {
  const added = (facts?.importFolders ?? []).flatMap((folder) => (folder ? [posix.join(parentOf(file), folder)] : []));
  return [...foldersAbove(file), ...[...new Set(added)].slice(0, MAX_ADDED_FOLDERS)];
});

function kindOf({ tree, path }: Skill, file: string): Resolution['kind'] {
  return resolvePath(tree, childOf(path, file)).kind;
}

function endingWith({ files }: Skill, tail: string): string | null {
  for (const path of files.keys()) if (path === tail || path.endsWith(`/${tail}`)) return path;
  return null;
}

function topModule(name: string): string {
  return name.split('/')[0] ?? '';
}

/** A module may also be a folder, a compiled file, a name in its package, or an installed package. */
function isProvidedOtherwise(skill: Skill, { script, name }: LocatedImport): boolean {
  const places = foldersSearched(script, name).map((folder) => posix.join(folder, name));
  if (script.language !== 'python') return places.some((place) => kindOf(skill, `${place}/package.json`) === 'file');
  const isThere = (place: string): boolean =>
    kindOf(skill, place) === 'folder' || ['.pyx', '.so', '.pyd'].some((end) => kindOf(skill, place + end) === 'file');
  const parent = name.includes('/') ? importedFile(skill, script, parentOf(name)) : null;
  const parentText = parent === null || parent === script.file ? '' : (skill.files.get(parent)?.text ?? '');
  if (places.some(isThere) || parentText.split(/\W+/).includes(nameOf(name))) return true;
  return isDeclaredPackage(skill, topModule(name));
}
