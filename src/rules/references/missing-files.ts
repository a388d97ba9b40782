// `phantom-tooling` and `broken-reference` share this, so that each missing file is reported by exactly one of them.
import { posix } from 'node:path';
import { groupBy, memoize, memoizeWeakly, uniqueBy } from '../../common/collections.js';
import { code } from '../../common/text.js';
import { PRIORITIES } from '../../report/finding.js';
import { CHANGELOG } from '../../skill/references/file-kinds.js';
import type { PathQuery } from '../../skill/references/locate.js';
import { isReached } from '../../skill/references/reach.js';
import type { Reference } from '../../skill/references/reference.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import type { Skill } from '../../skill/skill.js';
import { childOf, foldersAbove, nameOf, parentOf, resolvePath } from '../../tree/tree.js';
import { linesBeside, type Observation, type RuleContext } from '../rule.js';
import { adviceOn, letterCaseFix } from './advice.js';
import { type Breakage, breakageFinder } from './broken-by-change.js';
import { OtherOwners } from './other-owners.js';
import { isRun, type Verdict, verdictOn } from './verdict.js';

interface MissingFile {
  /** Whether it blocks, and the agent is told to run it. */
  readonly isPhantom: boolean;
  readonly observation: Observation;
}

interface BrokenPath extends Verdict {
  readonly reference: ReferenceInContext;
  readonly breakage: Breakage | null;
  readonly isPhantom: boolean;
}

const bySkill = memoizeWeakly((skill: Skill) => memoize((base: RuleContext['base']) => findAllMissing(skill, base)));

export function findMissingFiles(skill: Skill, { base }: RuleContext): readonly MissingFile[] {
  return bySkill(skill)(base);
}

function findAllMissing(skill: Skill, base: RuleContext['base']): MissingFile[] {
  const { references } = skill;
  const check = checkerFor(skill, base);
  const problems = (base ? references.all() : references.inInstructions()).flatMap((one) => check(one) ?? []);
  if (problems.length === 0) return [];
  const brokenByKey = groupBy(
    problems.map(({ reference }) => reference),
    keyOf,
  );
  const unresolvedByKey = groupBy(references.all().filter(isUnresolved), keyOf);

  // A document may name one file in several ways. The worst finding is kept, and among equals the full path.
  const weight = ({ isPhantom, priority, breakage, reference }: BrokenPath): number =>
    8 * Number(isPhantom) - 2 * PRIORITIES.indexOf(priority) + Number(subjectOf(reference) === breakage?.target);
  const worst = uniqueBy(
    uniqueBy(
      problems.sort((a, b) => weight(b) - weight(a)),
      ({ reference }) => keyOf(reference),
    ),
    (problem) => (problem.breakage ? `${problem.reference.file}\0${problem.breakage.target}` : problem),
  ).sort((a, b) => a.reference.line - b.reference.line);

  return withoutEmptiedFolders(worst).map(({ reference, breakage, basis, priority, isPhantom }) => {
    const { file, line } = reference;
    const subject = subjectOf(reference);
    const isMiscased = isUnresolved(reference) && references.locator.inTrueCase(reference) !== null;
    const fix = isMiscased && letterCaseFix(skill, unresolvedByKey.get(keyOf(reference)) ?? []);
    const message = `${opening(reference)}, ${breakage?.explanation ?? adviceOn(skill, reference, subject)}`;
    const isUsual = isPhantom || priority === 'P1';
    return {
      isPhantom,
      observation: {
        file,
        line,
        ...linesBeside(reference, brokenByKey.get(keyOf(reference)) ?? []),
        subject,
        message,
        basis,
        ...(!isUsual && { priority }),
        ...(fix && { fix }),
      },
    };
  });
}

function keyOf(reference: PathQuery): string {
  return `${reference.file}\0${subjectOf(reference)}`;
}

function isUnresolved({ target, opaque }: Reference): boolean {
  return target === null && !opaque;
}

/** Returns a function that says whether a reference is broken, and how badly. */
function checkerFor(skill: Skill, base: RuleContext['base']): (reference: ReferenceInContext) => BrokenPath | null {
  const owners = new OtherOwners(skill);
  const findBreakage = base && breakageFinder(skill, base, owners);
  const hasLinkOut = [...skill.files.values()].some(({ unread }) => unread === 'outside');
  // A document that only people read cannot stop an agent.
  const guidesAgent = memoize((file: string) => !CHANGELOG.test(file) && isReached(skill, file));

  return (reference) => {
    const { target, anchor, path, file } = reference;
    const wasFoundAbove = target?.startsWith('../') === true && anchor === 'none' && !path.startsWith('../');
    const link = hasLinkOut ? throughAbsoluteLink(skill, reference, base) : null;
    const breakage =
      link ?? (findBreakage && (isUnresolved(reference) || wasFoundAbove) ? findBreakage(reference) : null);
    let verdict = isUnresolved(reference) ? verdictOn(reference, skill, owners) : null;
    if (breakage) {
      const blocks = verdict?.priority === 'P0' || (breakage.blocks && guidesAgent(file));
      verdict = { basis: link && !link.blocks ? 'resource' : 'removed', priority: blocks ? 'P0' : 'P1' };
    }
    if (!verdict) return null;
    if (reference.form !== 'link' && !breakage?.blocks && !guidesAgent(file)) verdict = { ...verdict, priority: 'P2' };
    return {
      ...verdict,
      reference,
      breakage,
      isPhantom: verdict.priority === 'P0' && (reference.use === 'run' || isRun(reference)),
    };
  };
}

/** A removed folder needs no finding of its own if a blocker already names a file in it. */
function withoutEmptiedFolders(found: readonly BrokenPath[]): BrokenPath[] {
  const blocked = found.flatMap(({ priority, breakage }) => (priority === 'P0' && breakage ? breakage.target : []));
  const folders = new Set(blocked.flatMap((target) => foldersAbove(target)));
  return found.filter(({ breakage }) => !breakage || !folders.has(breakage.target));
}

/** The path from the skill's folder, without its anchor. A link starts from its document, unless it names one of the skill's folders. */
function subjectOf({ file, path, anchor, form }: PathQuery): string {
  const startsAtDocument = anchor === 'none' && (form === 'link' || path.startsWith('../'));
  const folder = parentOf(file);
  const repeatsFolder = folder !== '' && path.startsWith(`${folder.split('/')[0] ?? ''}/`);
  return posix.join(startsAtDocument && !repeatsFolder ? folder : '', path);
}

function opening({ form, use, path, mention }: ReferenceInContext): string {
  if (mention.hook !== undefined) return `A hook needs ${code(path)}`;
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
