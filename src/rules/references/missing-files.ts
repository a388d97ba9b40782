// `phantom-tooling` and `broken-reference` share this, so that each missing file is reported by exactly one of them.
import { posix } from 'node:path';
import { groupBy, memoize, memoizeWeakly } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { CHANGELOG } from '../../skill/references/file-kinds.js';
import type { Locator, PathQuery } from '../../skill/references/locate.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, nameOf, parentOf, resolvePath } from '../../tree/tree.js';
import type { Observation, RuleContext } from '../rule.js';
import { BaseReferences, type Breakage, breakageFinder, typoFinder } from './broken-by-change.js';
import { type CheckedReference, checkReferences, wasFoundAbove } from './ownership.js';
import { isReached } from '../../skill/references/reach.js';
import { adviceOn, letterCaseFix, probablyMeant } from './advice.js';

interface MissingFile {
  /** Whether the agent is clearly told to run it. */
  readonly isPhantom: boolean;
  readonly observation: Observation;
}

interface MissingFileDetails extends MissingFile {
  readonly blocks: boolean;
  /** The file that the path led to on the base. */
  readonly formerTarget: string | null;
}

interface BrokenPath {
  readonly reference: CheckedReference;
  readonly breakage: Breakage | null;
  readonly blocks: boolean;
  readonly isPhantom: boolean;
}

const bySkill = memoizeWeakly((skill: Skill) => memoize((base: RuleContext['base']) => findAllMissing(skill, base)));

export function findMissingFiles(skill: Skill, { base }: RuleContext): readonly MissingFile[] {
  return bySkill(skill)(base);
}

function findAllMissing(skill: Skill, base: RuleContext['base']): MissingFile[] {
  const suspects = suspectsIn(skill, base);
  if (suspects.length === 0) return [];
  const { locator } = skill.references;
  const check = checkerFor(skill, base, locator);

  const found = [...groupBy(suspects, keyOf).values()].flatMap((mentions) => {
    const problems = mentions.flatMap((reference) => check(reference) ?? []);
    const worst = problems.find(({ isPhantom }) => isPhantom) ?? problems.find(({ blocks }) => blocks) ?? problems[0];
    if (!worst) return [];

    const { reference, breakage, blocks, isPhantom } = worst;
    const subject = subjectOf(reference);
    const trueCase = isUnresolved(reference) ? locator.inTrueCase(reference) : null;
    const fix = trueCase === null ? null : letterCaseFix(skill, mentions, locator);
    const observation: Observation = {
      file: reference.file,
      line: reference.line,
      subject,
      message: `${opening(reference)}, ${breakage?.explanation ?? adviceOn(skill, reference, subject, locator)}`,
      ...(blocks && !isPhantom && { priority: 'P0' }),
      ...(fix && { fix }),
    };
    return [{ isPhantom, observation, blocks, formerTarget: breakage?.target ?? null }];
  });
  return withoutEmptiedFolders(withoutOtherSpellings(found));
}

function suspectsIn(skill: Skill, base: RuleContext['base']): readonly CheckedReference[] {
  const references = checkReferences(skill);
  if ([...skill.files.values()].some(({ unread }) => unread === 'outside')) return references;
  if (base !== null) return references.filter((reference) => isUnresolved(reference) || wasFoundAbove(reference));
  // A fix corrects every mention of a file, also those that would not be reported by themselves.
  const missing = new Set(references.filter((reference) => reference.missing !== null).map(keyOf));
  return references.filter((reference) => reference.target === null && missing.has(keyOf(reference)));
}

function keyOf(reference: PathQuery): string {
  return `${reference.file}\0${subjectOf(reference)}`;
}

function isUnresolved({ target, opaque }: CheckedReference): boolean {
  return target === null && !opaque;
}

/** Returns a function that says whether a reference is broken, and whether that blocks. */
function checkerFor(
  skill: Skill,
  base: RuleContext['base'],
  locator: Locator,
): (reference: CheckedReference) => BrokenPath | null {
  const former = base && new BaseReferences(base);
  const findBreakage = base && former && breakageFinder(skill, base, former);
  const isTypo = former && typoFinder(skill, former);
  const meantBy = memoize((subject: string) => probablyMeant(skill, subject, locator));
  // A document that only people read cannot stop an agent.
  const guidesAgent = memoize((file: string) => !CHANGELOG.test(file) && isReached(skill, file));

  return (reference) => {
    const mayHaveBroken = isUnresolved(reference) || wasFoundAbove(reference);
    const breakage =
      throughAbsoluteLink(skill, reference, base) ?? (mayHaveBroken ? findBreakage?.(reference) : null) ?? null;
    const missing = former ? former.cappedCertaintyOf(reference) : reference.missing;
    if (missing === null && breakage === null) return null;
    const isSure =
      missing === 'certain' ||
      (breakage ? breakage.blocks : isTypo?.(reference, meantBy(subjectOf(reference))) === true);
    const blocks = isSure && guidesAgent(reference.file);
    return { reference, breakage, blocks, isPhantom: blocks && reference.use === 'run' };
  };
}

/** A removed folder needs no finding of its own if a blocker already names a file in it. */
function withoutEmptiedFolders(found: readonly MissingFileDetails[]): MissingFile[] {
  const folders = new Set<string>();
  for (const { blocks, formerTarget } of found) {
    for (let path = parentOf(blocks ? (formerTarget ?? '') : ''); path !== ''; path = parentOf(path)) folders.add(path);
  }
  return found.filter(({ formerTarget }) => formerTarget === null || !folders.has(formerTarget));
}

/** A document may name one removed file in several ways. Keeps the worst finding, and among equals the full path. */
function withoutOtherSpellings(found: readonly MissingFileDetails[]): MissingFileDetails[] {
  const weight = ({ isPhantom, blocks, formerTarget, observation }: MissingFileDetails): number =>
    4 * Number(isPhantom) + 2 * Number(blocks) + Number(observation.subject === formerTarget);
  const byFile = groupBy(found, (problem) =>
    problem.formerTarget === null ? problem : `${problem.observation.file}\0${problem.formerTarget}`,
  );
  return [...byFile.values()].flatMap((problems) => problems.sort((a, b) => weight(b) - weight(a)).slice(0, 1));
}

/** The path from the skill's folder, without its anchor. A link starts from its document, unless it names one of the skill's folders. */
function subjectOf({ file, path, anchor, form }: PathQuery): string {
  const startsAtDocument = anchor === 'none' && (form === 'link' || path.startsWith('../'));
  const folder = parentOf(file);
  const repeatsFolder = folder !== '' && path.startsWith(`${folder.split('/')[0] ?? ''}/`);
  return posix.join(startsAtDocument && !repeatsFolder ? folder : '', path);
}

function opening({ form, use, path }: CheckedReference): string {
  if (form === 'link') return `This links to ${code(path)}`;
  return use === 'run' || use === 'read' ? `The agent is told to ${use} ${code(path)}` : `This names ${code(path)}`;
}

/**
 * Explains a reference that leads to or through a symbolic link with an absolute target. Git stores only the link's
 * text, so it works only on its author's machine.
 */
function throughAbsoluteLink(skill: Skill, reference: Reference, base: RuleContext['base']): Breakage | null {
  const { target, opaque, path, ignoreReason, use } = reference;
  const own = target ?? (opaque ? path : '');
  let link = own;
  while (link !== '' && skill.files.get(link)?.unread !== 'outside') link = parentOf(link);
  if (link === '' || ignoreReason !== null || (use !== 'run' && use !== 'read')) return null;
  const entry = skill.tree.list(parentOf(childOf(skill.path, link))).get(nameOf(link));
  if (entry?.kind !== 'link' || !posix.isAbsolute(entry.target)) return null;
  const before = base?.skill;
  return {
    target: own,
    blocks: before ? resolvePath(before.tree, childOf(before.path, own)).kind === 'file' : false,
    explanation: `but ${link === path ? 'it' : code(link)} is a symbolic link to ${code(entry.target)}, which other machines do not have. Commit what it points to.`,
  };
}
