// A path that led to a file on the base, and leads nowhere now, was broken by the change.
import { posix } from 'node:path';
import { once } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { findEntry } from '../../skill/layout.js';
import { DOCUMENT_FILE, isSampleDocument, PROJECT_PATH, PROJECT_SCRIPT } from '../../skill/references/file-kinds.js';
import { isProjectSkill, Locator, startsInOwnProject } from '../../skill/references/locate.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isOrder, speaksOfProject, startsInProject } from '../../skill/references/wording.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import { nameOf, resolvePath } from '../../tree/tree.js';
import type { RuleContext } from '../rule.js';
import { asWrittenFrom } from './advice.js';
import { pathMover } from './moved-paths.js';
import { linesBringingFiles, type OtherOwners } from './other-owners.js';
import { hasSource, looksOwn } from './verdict.js';

const NAMES_PROJECT = /proj|repo|root|work|target|app|out/i;

/** Such files are made on demand, and a repository may stop keeping its own. */
const LOCAL_SETTINGS = /^\.(?!github\/)[\w-]+\/[^/]+\.(?:json|ya?ml|toml)$/;

export interface Breakage {
  /** What the path led to on the base. */
  readonly target: string;
  readonly blocks: boolean;
  /** Ends the sentence that names the file. */
  readonly explanation: string;
}

/** Returns a function that explains how the change broke a reference which leads nowhere, or only out of the skill. */
export function breakageFinder(
  skill: Skill,
  base: NonNullable<RuleContext['base']>,
  owners: OtherOwners,
): (reference: ReferenceInContext) => Breakage | null {
  // A copy is compared with its original, but its paths never worked where it now lies.
  if (base.skill && base.skill.path !== skill.path && findEntry(skill.tree, base.skill.path)) return () => null;
  const before = base.skill ?? { tree: base.tree, path: skill.path, files: new Map<string, never>() };
  const locatorBefore = base.skill && isParsed(base.skill) ? base.skill.references.locator : new Locator(before);
  const { locator } = skill.references;
  const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
  const afterMoves = pathMover(base.movedFiles);
  const isMadeInstead = once(() => {
    const known = new Set([...before.files.values()].flatMap(({ text }) => linesBringingFiles(text ?? '')));
    return (
      base.skill !== null &&
      skill.documents.some(({ text }) => linesBringingFiles(text).some((line) => !known.has(line)))
    );
  });

  return (reference) => {
    const { anchor, prefix, form } = reference;
    // A variable that the text sets may hold the skill's folder under any name.
    const mayBeHere =
      anchor !== 'elsewhere' ||
      startsInOwnProject(reference, skill.path) ||
      (reference.anchorStatus === 'guess' && !NAMES_PROJECT.test(prefix));
    if (form === 'sample' || !mayBeHere) return null;
    const file = formerPaths.get(reference.file) ?? reference.file;
    // For a pattern such as `themes/<name>.md`, the folder that it picks from must be there.
    const folder = /^(?:[^*?<{[$/]+\/)+(?=[^/]*[*?<{[$])/.exec(reference.path)?.[0];
    const query = { file, form, anchor, prefix, path: folder ?? reference.path };
    const { target } = locatorBefore.locate(query);
    if (target === null || (folder !== undefined && locator.locate({ ...query, file: reference.file }).target !== null))
      return null;
    if (reference.target !== null && target.startsWith('../')) return null;
    if (!meansThatFile(skill, reference, query.path, target) || owners.needNotExist(reference.path)) return null;

    // A short name that only fits a template's or an example's file may mean the user's copy of it.
    const mayBeCopy = form !== 'link' && target !== query.path && isSampleDocument(target);
    const mayBeBuilt = hasSource(target, skill) && linesBringingFiles(skill.entry.text).length > 0;
    const mayBeMade = mayBeBuilt || (!DOCUMENT_FILE.test(target) && isMadeInstead());
    const blocks = isNeeded(reference, target) && !mayBeCopy && !mayBeMade;
    const write = (path: string): string => code(asWrittenFrom(reference, path));
    if (reference.target !== null) {
      if (speaksOfProject(reference.sentence) || startsInProject(reference.sentence)) return null;
      // A folder above is not installed with the skill. But a project's skill works from the root of its repository.
      const explanation = `which this change took out of the skill. Restore it, or write ${write(reference.target)} if that is meant.`;
      return { target, blocks: blocks && !isProjectSkill(skill.path), explanation };
    }
    const which = folder === undefined ? 'which' : 'whose folder';
    const renamed = query.path.endsWith('/') ? afterMoves(target) : (base.movedFiles.get(target) ?? target);
    if (renamed !== target && renamed !== '')
      return { target, blocks, explanation: `${which} this change renamed to ${write(renamed)}. Write the new path.` };
    const treePath = posix.join(target.startsWith('../') ? before.path : skill.path, target);
    if (resolvePath(skill.tree, treePath).kind === 'missing') {
      const remedy = form === 'link' ? 'remove the link' : 'update the text';
      return { target, blocks, explanation: `${which} this change removed. Restore it, or ${remedy}.` };
    }
    const moved = file === reference.file ? 'the skill' : 'this document';
    const explanation = `which leads nowhere since this change moved ${moved}. Write ${write(locator.relative(treePath))}.`;
    return { target, blocks, explanation };
  };
}

/** Whether the file is run, read or linked. Of a file outside the skill, prose often only says where something is. */
function isNeeded({ use, form, anchor, ignoreReason, sentence }: ReferenceInContext, target: string): boolean {
  if (ignoreReason === 'illustration' || form === 'listing' || (use !== 'run' && use !== 'read')) return false;
  return form !== 'prose' || anchor !== 'none' || !target.startsWith('../') || isOrder(sentence);
}

/** Whether the text meant the file that it led to on the base, and did not merely share its name. */
function meansThatFile(skill: Skill, reference: ReferenceInContext, path: string, target: string): boolean {
  const { file, use, form, anchor, anchorStatus, ignoreReason } = reference;
  const isOutside = target.startsWith('../');
  // To a repository's own skill, "the project" is this repository.
  const isThisProject = isOutside && isProjectSkill(skill.path) && anchorStatus !== 'away';
  // A name that looks like a placeholder or an example is a real name, if a file had it.
  if (![null, 'placeholder', 'illustration', isThisProject && 'foreign'].includes(ignoreReason)) return false;
  if (form === 'link') return !isSampleDocument(file) || !isOutside;
  // Git keeps no empty folder, so a folder that is only written to may vanish.
  if (path.endsWith('/'))
    return use === 'read' && (anchor !== 'none' || (path === `${target}/` && !PROJECT_PATH.test(path)));
  if (anchor !== 'none') return true;
  if (isSampleDocument(file)) return false;
  if (!isOutside) {
    if (!path.includes('/')) return use !== 'mention' && !PROJECT_PATH.test(path);
    return path.endsWith(target) || !PROJECT_PATH.test(path);
  }
  if (ignoreReason === 'illustration' || (form === 'listing' && use === 'mention')) return false;
  if (path.startsWith('../') || target === `../${path}` || /(?:^|\/)skills\//.test(path)) return true;
  if (use === 'mention' && LOCAL_SETTINGS.test(path)) return false;
  if (isThisProject) return path.includes('/') ? !PROJECT_PATH.test(nameOf(path)) : use === 'run';
  // The path may mean the user's project, which has the same layout as this repository.
  const isUnusual = use !== 'mention' && !PROJECT_PATH.test(path) && !PROJECT_SCRIPT.test(nameOf(path));
  return isUnusual || looksOwn(reference, skill);
}
