// The base settles doubt: a path that led to a file there, and leads nowhere now, was broken by the change.
import { posix } from 'node:path';
import { groupBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { isSampleDocument, PROJECT_PATH } from '../../skill/references/file-kinds.js';
import { Locator } from '../../skill/references/locate.js';
import { type CheckedReference, checkReferences } from './ownership.js';
import { isProjectSkill } from '../../skill/references/surroundings.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf, resolvePath } from '../../tree/tree.js';
import type { RuleContext } from '../rule.js';
import { asWrittenFrom } from './advice.js';
import type { FormerReferences } from './former-references.js';
import { pathMover } from './moved-paths.js';

export interface Breakage {
  /** What the path led to on the base. */
  readonly target: string;
  readonly blocks: boolean;
  /** Ends the sentence that names the file. */
  readonly explanation: string;
}

type Base = NonNullable<RuleContext['base']>;

/** Returns a function for the references that lead nowhere, or only to something above the skill. */
export function breakageFinder(
  skill: Skill,
  base: Base,
  former: FormerReferences,
): (reference: CheckedReference) => Breakage | null {
  const before = base.skill ?? { tree: base.tree, path: skill.path, files: new Map() };
  const [locatorBefore, locatorNow] = [new Locator(before), skill.references.locator];
  const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
  const afterMoves = pathMover(base.movedFiles);

  return (written) => {
    // A name that looks like a blank to fill in was none, if a file had it.
    const excuse = written.excuse === 'placeholder' ? null : written.excuse;
    if ((excuse !== null && excuse !== 'illustration') || written.form === 'sample' || written.anchor === 'elsewhere')
      return null;
    if (written.target !== null) return movedOut(skill, written, former, locatorNow);
    const { making } = written;
    const isMadeInstead = making !== null && former.wasAdded(making.lines);
    if (isMadeInstead && making.isSure) return null;
    const formerFile = formerPaths.get(written.file) ?? written.file;
    const targetBefore = (one: CheckedReference): string | null =>
      locatorBefore.locate({ ...one, file: formerFile }).target;
    const reference = targetBefore(written) === null ? folderOfPattern(written, locatorNow) : written;
    const target = reference && targetBefore(reference);
    if (reference === null || target === null || !meansThatFile(skill, reference, target)) return null;

    // A short name that only fits a template's or an example's file may mean the user's copy of it.
    const mayBeCopy = reference.form !== 'link' && target !== reference.path && isSampleDocument(target);
    const mayBeMade = isMadeInstead || making?.isSure === true;
    const blocks = excuse === null && !mayBeCopy && !mayBeMade && (reference.use === 'run' || reference.use === 'read');
    const renamed = reference.path.endsWith('/') ? afterMoves(target) : (base.movedFiles.get(target) ?? target);
    if (renamed !== target && renamed !== '') {
      const change = reference === written ? 'which this change renamed' : 'whose folder this change renamed';
      return {
        target,
        blocks,
        explanation: `${change} to ${code(asWrittenFrom(reference, renamed))}. Write the new path.`,
      };
    }
    const treePath = posix.join(target.startsWith('../') ? before.path : skill.path, target);
    if (resolvePath(skill.tree, treePath).kind === 'missing') {
      const remedy = reference.form === 'link' ? 'remove the link' : 'update the text';
      return {
        target,
        blocks,
        explanation: `${reference === written ? 'which' : 'whose folder'} this change removed. Restore it, or ${remedy}.`,
      };
    }
    const moved = formerFile === reference.file ? 'the skill' : 'this document';
    const now = code(asWrittenFrom(reference, locatorNow.relative(treePath)));
    return { target, blocks, explanation: `which leads nowhere since this change moved ${moved}. Write ${now}.` };
  };
}

/** For a pattern such as `themes/<name>.md`, the folder that it picks from, if that is not there. */
function folderOfPattern(reference: CheckedReference, locator: Locator): CheckedReference | null {
  const path = /^(?:[^*?<{[$/]+\/)+(?=[^/]*[*?<{[$])/.exec(reference.path)?.[0];
  if (path === undefined || reference.excuse !== 'placeholder' || reference.use !== 'read') return null;
  const folder = { ...reference, path };
  const { target, opaque } = locator.locate(folder);
  return target === null && !opaque ? folder : null;
}

/** An unchanged path that led into the skill is not saved by a match in a folder above, which is not installed with it. */
function movedOut(
  skill: Skill,
  reference: CheckedReference,
  former: FormerReferences,
  locator: Locator,
): Breakage | null {
  const { target: above, excuse, use } = reference;
  const target = former.ownTargetOf(reference);
  if (above === null || target === null || locator.locate(reference).target !== above) return null;
  if (!meansThatFile(skill, reference, target)) return null;
  return {
    target,
    // A project's skill is run from the root of its repository, where the path may well work.
    blocks: excuse !== 'illustration' && (use === 'run' || use === 'read') && !isProjectSkill(skill.path),
    explanation: `which this change took out of the skill. Restore it, or write ${code(asWrittenFrom(reference, above))} if that is meant.`,
  };
}

/** A new path that is nearly that of a file which the same document used before, and now uses less, is a slip. */
export function slipFinder(
  skill: Skill,
  former: FormerReferences,
): (reference: CheckedReference, meant: string | null) => boolean {
  const usesNow = groupBy(checkReferences(skill), ({ file, use, target }) => `${file}\0${use}\0${target ?? ''}`);
  return (reference, meant) => {
    const { file, use } = reference;
    if (meant === null || !skill.files.has(meant) || (use !== 'run' && use !== 'read')) return false;
    const timesNow = usesNow.get(`${file}\0${use}\0${meant}`)?.length ?? 0;
    return former.like(reference).length === 0 && timesNow < former.timesUsed(reference, meant);
  };
}

/** Whether the text meant the file that it led to on the base, and did not merely share its name. */
function meansThatFile(
  skill: Skill,
  { file, use, form, anchor, path, missing }: CheckedReference,
  target: string,
): boolean {
  if (form === 'link') return !isSampleDocument(file) || !target.startsWith('../');
  if (anchor !== 'none') return true;
  if (isSampleDocument(file)) return false;
  if (path.endsWith('/')) return use === 'read' && path === `${target}/` && !PROJECT_PATH.test(path);
  if (!target.startsWith('../')) {
    if (!path.includes('/')) return use !== 'mention' && !PROJECT_PATH.test(path);
    return path.endsWith(target) || !PROJECT_PATH.test(path);
  }
  // A path that was found further up may be meant for the user's project, of which this repository has a likeness.
  const namesSibling = target === `../${path}` || /(?:^|\/)skills\//.test(path);
  return (
    path.startsWith('../') ||
    namesSibling ||
    missing !== null ||
    (isProjectSkill(skill.path) && !PROJECT_PATH.test(nameOf(path)))
  );
}
