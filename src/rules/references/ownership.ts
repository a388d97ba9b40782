// Most paths that lead nowhere are not errors. This decides which ones the skill should have shipped.
import { memoizeWeakly } from '../../common/collections.js';
import { isProjectSkill, siblingsShipping } from '../../skill/references/locate.js';
import { nameOf } from '../../tree/tree.js';
import type { Skill } from '../../skill/skill.js';
import { PathEvidence } from './evidence.js';
import {
  DOCUMENT_FILE,
  isSampleDocument,
  KNOWN_FILE,
  PROJECT_PATH,
  PROJECT_SCRIPT,
  REFERENCE_FOLDER,
  RESOURCE_FOLDER,
  SCRIPT_FILE,
  SCRIPT_FOLDER,
  STATE_FILE,
} from '../../skill/references/file-kinds.js';
import type { Creation } from './made-files.js';
import type { Reference } from '../../skill/references/reference.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isEntry, isInInventory, isListedInFolder } from '../../skill/references/sections.js';
import { offersMore, saysBundled, speaksOfProject, startsInProject } from '../../skill/references/wording.js';

const MAX_SIBLINGS = 20;

export interface CheckedReference extends Reference {
  /** Set if nothing was found, but the file seems to be created when the skill is used. */
  readonly creation: Creation | null;
  /** Set if nothing was found and the skill should have shipped the file. Says how sure that is. */
  readonly missing: 'likely' | 'certain' | null;
}

/** Every reference in a skill, with what the rest of the skill and its sibling skills say about the path. */
export const checkReferences = memoizeWeakly((skill: Skill): readonly CheckedReference[] => {
  const evidence = new PathEvidence(skill);
  return skill.references.all().map((reference) => ({
    ...reference,
    creation: null,
    missing: null,
    ...(!reference.opaque && reference.ignoreReason === null && verdictOn(reference, evidence)),
  }));
});

/** Leaves out templates and examples, whose paths are meant for the place that they are copied to. */
export function referencesInInstructions(skill: Skill): CheckedReference[] {
  return checkReferences(skill).filter(({ file }) => !isSampleDocument(file));
}

function verdictOn(reference: ReferenceInContext, evidence: PathEvidence): Partial<CheckedReference> {
  const { path, form, anchor, target, sentence } = reference;
  if (target !== null) {
    const isProjects = wasFoundAbove(reference) && (speaksOfProject(sentence) || startsInProject(sentence));
    return isProjects ? { ignoreReason: 'foreign' } : {};
  }
  const ignoreReason = form === 'link' ? null : evidence.ignoreReasonElsewhere(path);
  if (ignoreReason) return { ignoreReason };
  const creation = form === 'link' || anchor === 'elsewhere' ? null : evidence.madeFiles().creationOf(reference);
  if (creation?.isSure) return { creation };
  if (!isOwn(reference, evidence) || evidence.isIgnored(path)) {
    // Any project or sample skill has such folders, so the path may mean theirs even if this skill once had it.
    const isAnyFolder =
      path.endsWith('/') && anchor === 'none' && (evidence.teachesSkills() || speaksOfProject(sentence));
    return isAnyFolder ? { ignoreReason: 'illustration' } : { creation };
  }

  const { skill, locator } = evidence;
  const mayBeSiblings = form !== 'link' && !evidence.shipsFileOfSameName(path);
  const siblings = mayBeSiblings ? siblingsShipping(skill.tree, skill.path, path, MAX_SIBLINGS) : [];
  const context = `${sentence.lead} ${sentence.before} ${sentence.after}`;
  const named = siblings.find((sibling) => context.includes(nameOf(sibling)) || /\bplugin\b|插件/i.test(context));
  if (named) return { target: locator.relative(`${named}/${path}`) };
  const mayComeFromElsewhere = creation !== null || siblings.length > 0 || locator.findAbove(path) !== null;
  return { creation, missing: !mayComeFromElsewhere && isSurelyOwnScript(reference, evidence) ? 'certain' : 'likely' };
}

/** Whether a path that reads like one of the skill's was found outside it. */
export function wasFoundAbove({ target, anchor, path }: Pick<Reference, 'target' | 'anchor' | 'path'>): boolean {
  return target !== null && target.startsWith('../') && anchor === 'none' && !path.startsWith('../');
}

function isRunOrRead({ use }: ReferenceInContext): boolean {
  return use === 'run' || use === 'read';
}

function isSurelyAnchored({ anchor, anchorStatus }: ReferenceInContext): boolean {
  return anchor !== 'none' && anchorStatus !== 'uncertain';
}

function isOwn(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { file, path, anchor, form } = reference;
  if (anchor === 'elsewhere' || reference.anchorStatus === 'unclaimed' || isSampleDocument(file)) return false;
  if (form === 'link') return KNOWN_FILE.test(path) || RESOURCE_FOLDER.test(path);
  if (STATE_FILE.test(path) && !RESOURCE_FOLDER.test(path))
    return form === 'prose' && isListedInFolder(reference.mention, reference.sentence, path);
  if (isSurelyAnchored(reference)) return isOwnAnchored(reference, evidence);
  if (path.startsWith('../')) return form === 'prose' && DOCUMENT_FILE.test(path) && reference.use === 'read';

  const isMiscased = !PROJECT_PATH.test(path) && evidence.locator.inTrueCase(reference) !== null;
  if (isMiscased && (path.includes('/') || isRunOrRead(reference))) return true;
  return file === evidence.skill.entry.path
    ? isOwnInEntry(reference, evidence)
    : isOwnInOtherDocument(reference, evidence);
}

function isOwnInEntry(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, form, use, mention, sentence } = reference;
  const isClearInstruction = isRunOrRead(reference) && (form === 'prose' || evidence.fitsIn(reference));
  if (evidence.teachesSkills() && !isClearInstruction) return false;
  if (!KNOWN_FILE.test(path)) {
    const isSubfolder = RESOURCE_FOLDER.test(path) && /\/.+\/$/.test(path);
    return (
      isSubfolder &&
      form === 'prose' &&
      (isInInventory(mention, sentence) || (use === 'read' && !speaksOfProject(sentence)))
    );
  }
  if (REFERENCE_FOLDER.test(path))
    return DOCUMENT_FILE.test(path) || isRunOrRead(reference) || isEntry(mention, sentence);

  const isOwnByPlace = !path.includes('/') ? isOwnBareName : SCRIPT_FOLDER.test(path) ? isOwnScript : isOwnInFolder;
  if (!isOwnByPlace(reference, evidence)) return false;
  const mayBeOthers = evidence.hasClonedBefore(reference.line) || speaksOfProject(sentence);
  return !mayBeOthers || evidence.fitsIn(reference) || saysBundled(sentence) || isInInventory(mention, sentence);
}

/** A tool's folder, or a skill in an example, may have the same name as this skill. */
function isAnchorUncertain(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { anchor, prefix } = reference;
  const onlySharesName = anchor === 'installed' && !/skills?\//i.test(prefix);
  const mayBeExample = evidence.teachesSkills() && !/this/i.test(prefix);
  return (onlySharesName || mayBeExample) && !evidence.fitsIn(reference);
}

function isOwnAnchored(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, form, use, anchorStatus } = reference;
  if (isAnchorUncertain(reference, evidence)) return false;
  // After a `cd`, a script's arguments look like files beside it, but they are the user's files.
  if (KNOWN_FILE.test(path))
    return isRunOrRead(reference) || (RESOURCE_FOLDER.test(path) && anchorStatus === 'written');
  const isProgram = use === 'run' || (use === 'read' && !path.includes('/'));
  return form === 'command' && isProgram && !path.endsWith('/');
}

/** Other documents are full of other projects' paths, so only paths that fit the skill's own layout count there. */
function isOwnInOtherDocument(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, form } = reference;
  if (!KNOWN_FILE.test(path) || evidence.teachesSkills() || !evidence.shipsFolderOf(path)) return false;
  if (REFERENCE_FOLDER.test(path)) return form === 'prose' && reference.use === 'read';
  return RESOURCE_FOLDER.test(path) && isRunOrRead(reference) && evidence.fitsIn(reference);
}

function isOwnBareName(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, use, form, mention, sentence } = reference;
  if (PROJECT_PATH.test(path)) return false;
  if (use === 'run') {
    const isItsTool =
      evidence.isNamedAfterSkill(path) && evidence.isRepeated(path) && !evidence.hasChangedFolderBefore(reference.line);
    return SCRIPT_FILE.test(path) && (isItsTool || evidence.isDeclared(path));
  }
  if (isListedInFolder(mention, sentence, path)) return true;
  if (form !== 'prose') return false;
  if (use === 'read' && DOCUMENT_FILE.test(path) && offersMore(sentence)) return true;
  return isInInventory(mention, sentence) && evidence.fitsIn(reference);
}

function isOwnScript(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, use, form, mention, sentence } = reference;
  const isClaimed = saysBundled(sentence) || evidence.isDeclared(nameOf(path)) || evidence.shipsFileOfSameName(path);
  if (evidence.isRunElsewhere(path) && !isClaimed) return false;
  if (isInInventory(mention, sentence) || saysBundled(sentence) || evidence.fitsIn(reference)) {
    return isRunOrRead(reference) || (form === 'prose' && SCRIPT_FILE.test(path));
  }
  if (!isRunOrRead(reference) || isProjectSkill(evidence.skill.path) || PROJECT_SCRIPT.test(nameOf(path))) return false;
  // Projects keep shell and JavaScript in `scripts/` far more often than Python, and skills the other way round.
  const { strong, weak } = signsOfOwnership(reference, evidence);
  return strong + weak > 0 || evidence.isPromised(mention) || (use === 'run' && path.endsWith('.py'));
}

function isOwnInFolder(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { path, use, form, mention, sentence } = reference;
  if (!isRunOrRead(reference) && !(form === 'prose' && isEntry(mention, sentence))) return false;
  if (RESOURCE_FOLDER.test(path)) {
    const isClaimed = isInInventory(mention, sentence) || saysBundled(sentence) || (use === 'read' && form === 'prose');
    return isClaimed || evidence.fitsIn(reference) || evidence.hasMissingDocuments();
  }
  if (evidence.fitsIn(reference) && evidence.shipsFolderOf(path)) return true;
  if (PROJECT_PATH.test(path)) return false;
  if (use === 'read' && DOCUMENT_FILE.test(path) && offersMore(sentence)) return true;
  return (use === 'run' || DOCUMENT_FILE.test(path)) && evidence.shipsFileOfSameName(path);
}

/** One sign alone may be chance. The weak signs also fit a script of the user's project. */
function signsOfOwnership({ path }: ReferenceInContext, evidence: PathEvidence): { strong: number; weak: number } {
  const count = (...signs: boolean[]): number => signs.filter(Boolean).length;
  return {
    strong: count(evidence.shipsFileOfSameName(path), evidence.hasMissingDocuments(), evidence.isNamedAfterSkill(path)),
    weak: count(evidence.shipsFolderOf(path), evidence.isRepeated(path)),
  };
}

function isSurelyOwnScript(reference: ReferenceInContext, evidence: PathEvidence): boolean {
  const { file, line, use, path, anchor, form, sentence } = reference;
  const { skill, locator } = evidence;
  if (use !== 'run' || file !== skill.entry.path || !SCRIPT_FILE.test(path) || path.startsWith('../')) return false;
  if (evidence.madeFiles().hasSourceOf(path) || evidence.ignoreReasonForName(nameOf(path)) !== null) return false;
  // The commands after a `cd` may have created the file in a way that is not detected.
  if (reference.anchorStatus === 'inherited' && !path.includes('/'))
    return saysBundled(sentence) || evidence.shipsFileOfSameName(path) || evidence.isNamedAfterSkill(path);
  if (isSurelyAnchored(reference)) return anchor !== 'plugin' && !evidence.reviewsOtherSkill(reference);
  if (reference.anchorStatus === 'uncertain' && !saysBundled(sentence) && !evidence.isDeclared(nameOf(path)))
    return false;

  if (evidence.hasClonedBefore(line) || evidence.teachesSkills()) return false;
  if (path.includes('/') && locator.inTrueCase(reference) !== null) return true;
  if (!SCRIPT_FOLDER.test(path)) return false;
  if (saysBundled(sentence)) return true;
  if (speaksOfProject(sentence) || evidence.hasChangedFolderBefore(line)) return false;
  const mayBeProjects = isProjectSkill(skill.path) || PROJECT_SCRIPT.test(nameOf(path));
  const isDeclared = evidence.isDeclared(nameOf(path)) || evidence.isPromised(reference.mention);
  if (mayBeProjects) return isDeclared && evidence.fitsIn(reference);
  const { strong, weak } = signsOfOwnership(reference, evidence);
  return isDeclared || (form === 'command' && strong > 0 && strong + weak >= 2);
}
