// The base settles doubt: a path that led to a file there, and leads nowhere now, was broken by the change.
import { posix } from 'node:path';
import { code } from '../../common/text.js';
import { isSampleDocument, PROJECT_PATH } from '../../skill/references/file-kinds.js';
import { Locator } from '../../skill/references/locate.js';
import type { Reference } from '../../skill/references/reference.js';
import { isProjectSkill } from '../../skill/references/surroundings.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf, resolvePath } from '../../tree/tree.js';
import type { RuleContext } from '../rule.js';
import { asWrittenFrom } from './advice.js';

export interface Breakage {
  /** What the path led to on the base. */
  readonly target: string;
  readonly blocks: boolean;
  /** Ends the sentence that names the file. */
  readonly explanation: string;
}

export function breakageFinder(
  skill: Skill,
  base: NonNullable<RuleContext['base']>,
): (reference: Reference) => Breakage | null {
  const before = base.skill ?? { tree: base.tree, path: skill.path, files: new Map() };
  const [locatorBefore, locatorNow] = [new Locator(before), new Locator(skill)];
  const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));

  return (reference) => {
    // A name that looks like a blank to fill in was none, if a file had it.
    const excuse = reference.excuse === 'placeholder' ? null : reference.excuse;
    if ((excuse !== null && excuse !== 'illustration') || reference.form === 'sample') return null;
    const formerFile = formerPaths.get(reference.file) ?? reference.file;
    const { target } = locatorBefore.locate({ ...reference, file: formerFile });
    if (target === null || reference.anchor === 'elsewhere') return null;

    if (!meansThatFile(skill, reference, target)) return null;
    // A short name that only fits a template's or an example's file may mean the user's copy of it.
    const mayBeCopy = reference.form !== 'link' && target !== reference.path && isSampleDocument(target);
    const blocks = excuse === null && !mayBeCopy && (reference.use === 'run' || reference.use === 'read');
    const renamed = base.movedFiles.get(target);
    if (renamed !== undefined) {
      return {
        target,
        blocks,
        explanation: `which this change renamed to ${code(asWrittenFrom(reference, renamed))}. Write the new path.`,
      };
    }
    const treePath = posix.join(target.startsWith('../') ? before.path : skill.path, target);
    if (resolvePath(skill.tree, treePath).kind === 'missing') {
      const remedy = reference.form === 'link' ? 'remove the link' : 'update the text';
      return { target, blocks, explanation: `which this change removed. Restore it, or ${remedy}.` };
    }
    const moved = formerFile === reference.file ? 'the skill' : 'this document';
    const now = code(asWrittenFrom(reference, locatorNow.relative(treePath)));
    return { target, blocks, explanation: `which leads nowhere since this change moved ${moved}. Write ${now}.` };
  };
}

/** Whether the text meant the file that it led to on the base, and did not merely share its name. */
function meansThatFile(skill: Skill, { file, use, form, anchor, path, missing }: Reference, target: string): boolean {
  if (form === 'link') return !isSampleDocument(file) || !target.startsWith('../');
  if (anchor !== 'none') return true;
  if (isSampleDocument(file) || path.endsWith('/')) return false;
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
