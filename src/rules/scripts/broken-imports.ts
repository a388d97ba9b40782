// An import that led to a file on the base, and leads nowhere now, was broken by the change.
import { posix } from 'node:path';
import { uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import type { SkillFiles } from '../../skill/read-files.js';
import { GENERATED_PATH } from '../../skill/references/file-kinds.js';
import { isReached } from '../../skill/references/reach.js';
import type { Language } from '../../skill/scripts/script.js';
import { type Skill, toolScripts } from '../../skill/skill.js';
import { childOf, foldersAbove, nameOf, parentOf, resolvePath } from '../../tree/tree.js';
import type { Observation, RuleContext } from '../rule.js';
import { isDeclaredPackage } from '../documented-needs.js';

interface BrokenImport extends Observation {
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

export function findBrokenImports(skill: Skill, base: RuleContext['base']): BrokenImport[] {
  const before = base?.skill;
  if (!base || !before) return [];
  const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
  const broken = toolScripts(skill).flatMap(({ file, language, facts }) =>
    (facts?.imports ?? []).flatMap(({ name, line, optional }): BrokenImport[] => {
      const target = importedFile(before, formerPaths.get(file) ?? file, name, language);
      if (target === null || importedFile(skill, file, name, language) !== null) return [];
      const module = name.split('/')[0] ?? '';
      if (language === 'python' && isProvidedOtherwise(skill, file, name, module)) return [];
      const renamed = base.movedFiles.get(target);
      // Python may still find a moved module, by the folder that it is started in or by `PYTHONPATH`.
      const mayBeFound = language === 'python' && endingWith(skill, `${name}.py`) !== null;
      const blocks = !optional && !mayBeFound && !GENERATED_PATH.test(target) && isReached(skill, file);
      const isStillThere =
        skill.files.has(target) || resolvePath(skill.tree, childOf(before.path, target)).kind === 'file';
      const message = `This script loads ${code(target)}, ${explain(renamed, isStillThere)}`;
      return [{ file, line, subject: target, module, message, ...(blocks && { priority: 'P0' }) }];
    }),
  );
  return uniqueBy(broken, ({ file, subject }) => `${file}\0${subject}`);
}

function explain(renamed: string | undefined, isStillThere: boolean): string {
  if (renamed !== undefined) return `which this change renamed to ${code(renamed)}. Update the import.`;
  return isStillThere
    ? 'which it no longer finds since this change moved the script. Update the import.'
    : 'which this change removed. Restore it, or update the script.';
}

/** The file that an import names, relative to the skill. */
function importedFile(skill: SkillFiles, script: string, name: string, language: Language): string | null {
  // The shell's paths start with variables, so only the file's name is known.
  if (language === 'shell') return endingWith(skill, name);
  const candidates =
    language === 'python'
      ? foldersSearched(script, name).flatMap((folder) =>
          ['.py', '/__init__.py'].map((end) => posix.join(folder, name + end)),
        )
      : [...JAVASCRIPT_ENDINGS.map((end) => name + end), name.replace(/js(x?)$/, 'ts$1')].map((path) =>
          posix.join(parentOf(script), path),
        );
  const found = candidates.find(
    (path) => !['missing', 'folder'].includes(resolvePath(skill.tree, childOf(skill.path, path)).kind),
  );
  if (found !== undefined) return found;
  const extendsPath = language === 'python' && skill.files.get(script)?.text?.includes('sys.path') === true;
  return extendsPath ? endingWith(skill, `${name}.py`) : null;
}

function foldersSearched(script: string, name: string): string[] {
  return name.startsWith('.') ? [parentOf(script)] : foldersAbove(script);
}

function endingWith({ files }: SkillFiles, tail: string): string | null {
  for (const path of files.keys()) if (path === tail || path.endsWith(`/${tail}`)) return path;
  return null;
}

/** A module may have become an installed package, a folder with no `__init__.py`, or a name in its package. */
function isProvidedOtherwise(skill: Skill, script: string, name: string, module: string): boolean {
  const isFolder = (folder: string): boolean =>
    resolvePath(skill.tree, posix.join(skill.path, folder, name)).kind === 'folder';
  const parent = name.includes('/') ? importedFile(skill, script, parentOf(name), 'python') : null;
  const isMember =
    parent !== script &&
    skill.files
      .get(parent ?? '')
      ?.text?.split(/\W+/)
      .includes(nameOf(name)) === true;
  return isMember || foldersSearched(script, name).some(isFolder) || isDeclaredPackage(skill, module);
}
