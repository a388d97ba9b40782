// A path that led to a file on the base, and leads nowhere now, was broken by the change.
import { posix } from 'node:path';
import { groupBy, memoize, once } from '../../common/collections.js';
import { joinContinuedLines } from '../../common/lines.js';
import { code } from '../../common/text.js';
import { isSampleDocument, PROJECT_PATH } from '../../skill/references/file-kinds.js';
import { isProjectSkill, Locator } from '../../skill/references/locate.js';
import { isParsed, type Skill } from '../../skill/skill.js';
import type { RuleContext } from '../rule.js';
import { type Creation, textsWithCommands } from './made-files.js';
import { type CheckedReference, checkReferences } from './ownership.js';
import { nameOf, resolvePath } from '../../tree/tree.js';
import { asWrittenFrom } from './advice.js';
import { pathMover } from './moved-paths.js';

export interface Breakage {
  /** What the path led to on the base. */
  readonly target: string;
  readonly blocks: boolean;
  /** Ends the sentence that names the file. */
  readonly explanation: string;
}

type BaseContext = NonNullable<RuleContext['base']>;

/** Returns a function that explains how the change broke a reference which leads nowhere, or only out of the skill. */
export function breakageFinder(
  skill: Skill,
  base: BaseContext,
  former: BaseReferences,
): (reference: CheckedReference) => Breakage | null {
  const before = base.skill ?? { tree: base.tree, path: skill.path, files: new Map() };
  const [locatorBefore, locatorNow] = [new Locator(before), skill.references.locator];
  const formerPaths = new Map([...base.movedFiles].map(([from, to]) => [to, from]));
  const afterMoves = pathMover(base.movedFiles);

  return (written) => {
    // A name that looks like a placeholder is a real name, if a file had it on the base.
    const ignoreReason = written.ignoreReason === 'placeholder' ? null : written.ignoreReason;
    if (
      (ignoreReason !== null && ignoreReason !== 'illustration') ||
      written.form === 'sample' ||
      written.anchor === 'elsewhere'
    )
      return null;
    if (written.target !== null) return movedOut(skill, written, former, locatorNow);
    const { creation } = written;
    const isMadeInstead = creation !== null && former.wasAdded(creation.lines);
    if (isMadeInstead && creation.isSure) return null;
    const formerFile = formerPaths.get(written.file) ?? written.file;
    const targetBefore = (one: CheckedReference): string | null =>
      locatorBefore.locate({ ...one, file: formerFile }).target;
    const reference = targetBefore(written) === null ? folderOfPattern(written, locatorNow) : written;
    const target = reference && targetBefore(reference);
    if (reference === null || target === null || !meansThatFile(skill, reference, target)) return null;

    // A short name that only fits a template's or an example's file may mean the user's copy of it.
    const mayBeCopy = reference.form !== 'link' && target !== reference.path && isSampleDocument(target);
    const mayBeMade = isMadeInstead || creation?.isSure === true;
    const blocks =
      ignoreReason === null && !mayBeCopy && !mayBeMade && (reference.use === 'run' || reference.use === 'read');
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
  if (path === undefined || reference.ignoreReason !== 'placeholder' || reference.use !== 'read') return null;
  const folder = { ...reference, path };
  const { target, opaque } = locator.locate(folder);
  return target === null && !opaque ? folder : null;
}

/**
 * The file moved out of the skill. A match in a folder above does not help, since that is not installed with the skill.
 */
function movedOut(
  skill: Skill,
  reference: CheckedReference,
  former: BaseReferences,
  locator: Locator,
): Breakage | null {
  const { target: above, ignoreReason, use } = reference;
  const target = former.ownTargetOf(reference);
  if (above === null || target === null || locator.locate(reference).target !== above) return null;
  if (!meansThatFile(skill, reference, target)) return null;
  return {
    target,
    // A project's skill is run from the root of its repository, where the path may still work.
    blocks: ignoreReason !== 'illustration' && (use === 'run' || use === 'read') && !isProjectSkill(skill.path),
    explanation: `which this change took out of the skill. Restore it, or write ${code(asWrittenFrom(reference, above))} if that is meant.`,
  };
}

/** Detects a typo: a new path that is close to the path of a file which the same document now uses less often. */
export function typoFinder(
  skill: Skill,
  former: BaseReferences,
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
  // A path that was found above the skill may mean the user's project, which has the same layout as this repository.
  const namesSibling = target === `../${path}` || /(?:^|\/)skills\//.test(path);
  return (
    path.startsWith('../') ||
    namesSibling ||
    missing !== null ||
    (isProjectSkill(skill.path) && !PROJECT_PATH.test(nameOf(path)))
  );
}

/** A skill's references on the base. Documents are looked up by their paths at the head. */
export class BaseReferences {
  private readonly byPath: ReadonlyMap<string, readonly CheckedReference[]>;
  private readonly byTarget: ReadonlyMap<string, readonly CheckedReference[]>;
  private readonly lines: () => ReadonlySet<string>;

  constructor({ skill, movedFiles }: NonNullable<RuleContext['base']>) {
    const parsed = skill && isParsed(skill) ? skill : null;
    this.lines = once(
      () => new Set(parsed ? textsWithCommands(parsed).flatMap((text) => joinContinuedLines(text).split('\n')) : []),
    );
    const references = parsed ? checkReferences(parsed) : [];
    const fileNow = ({ file }: CheckedReference): string => movedFiles.get(file) ?? file;
    this.byPath = groupBy(references, (one) => `${fileNow(one)}\0${one.anchor}\0${one.use}\0${one.path}`);
    this.byTarget = groupBy(references, (one) => `${fileNow(one)}\0${one.use}\0${one.target ?? ''}`);
  }

  /** The mentions on the base with the same document, path and use. */
  like({ file, anchor, use, path }: CheckedReference): readonly CheckedReference[] {
    return this.byPath.get(`${file}\0${anchor}\0${use}\0${path}`) ?? [];
  }

  /** How often the reference's document used `target` in the same way. */
  timesUsed({ file, use }: CheckedReference, target: string): number {
    return this.byTarget.get(`${file}\0${use}\0${target}`)?.length ?? 0;
  }

  /** A path that already led nowhere on the base is never rated as more surely missing than it was there. */
  cappedCertaintyOf(reference: CheckedReference): CheckedReference['missing'] {
    if (reference.missing === null) return null;
    const limit = this.certaintyLimitOf(this.like(reference));
    return limit === 'certain' ? reference.missing : limit;
  }

  /** Where the reference led inside the skill. */
  ownTargetOf(reference: CheckedReference): string | null {
    return this.firstOwnTarget(this.like(reference));
  }

  /** Whether the change added one of the lines that create a file. Such a line may replace the file on purpose. */
  readonly wasAdded = memoize((lines: Creation['lines']) => [...lines].some((line) => !this.lines().has(line)));

  private readonly certaintyLimitOf = memoize((mentions: readonly CheckedReference[]): CheckedReference['missing'] => {
    const lost = mentions.filter(
      ({ target, opaque, ignoreReason }) => target === null && !opaque && ignoreReason === null,
    );
    if (lost.length === 0 || lost.some(({ missing }) => missing === 'certain')) return 'certain';
    return lost.some(({ missing }) => missing === 'likely') ? 'likely' : null;
  });

  private readonly firstOwnTarget = memoize(
    (mentions: readonly CheckedReference[]) =>
      mentions.find(({ target }) => target?.startsWith('../') === false)?.target ?? null,
  );
}
