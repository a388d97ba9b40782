// Most paths that lead nowhere are no fault. This decides which ones the skill should have shipped.
import { memoizeWeakly } from '../../common/collections.js';
import { nameOf } from '../../tree/tree.js';
import type { Skill } from '../../skill/skill.js';
import { Evidence } from './evidence.js';
import {
  DOCUMENT_FILE,
  isSampleDocument,
  KNOWN_FILE,
  PROJECT_CHORE,
  PROJECT_PATH,
  REFERENCE_FOLDER,
  RESOURCE_FOLDER,
  SCRIPT_FILE,
  SCRIPT_FOLDER,
  STATE_FILE,
} from '../../skill/references/file-kinds.js';
import type { Making } from './made-files.js';
import type { Reference } from '../../skill/references/reference.js';
import type { Reading } from '../../skill/references/references.js';
import { isEntry, isInInventory, isListedInFolder } from '../../skill/references/sections.js';
import { isProjectSkill, siblingsShipping } from '../../skill/references/surroundings.js';
import { offersMore, saysBundled, speaksOfProject, startsInProject } from '../../skill/references/wording.js';

const MOST_SIBLINGS = 20;

export interface CheckedReference extends Reference {
  /** Set where nothing was found, and there is a sign that the file is made when the skill is used. */
  readonly making: Making | null;
  /** Set where nothing was found and the skill should have shipped it: how sure that is. */
  readonly missing: 'likely' | 'certain' | null;
}

/** Every reference in a skill, with what the rest of the skill and its sibling skills say about the path. */
export const checkReferences = memoizeWeakly((skill: Skill): readonly CheckedReference[] => {
  const evidence = new Evidence(skill);
  return skill.references.all().map((reading) => ({
    ...reading,
    making: null,
    missing: null,
    ...(!reading.opaque && reading.excuse === null && verdictOn(reading, evidence)),
  }));
});

/** Leaves out templates and examples, whose paths are meant for the place that they are copied to. */
export function referencesInInstructions(skill: Skill): CheckedReference[] {
  return checkReferences(skill).filter(({ file }) => !isSampleDocument(file));
}

function verdictOn(reading: Reading, evidence: Evidence): Partial<CheckedReference> {
  const { path, form, anchor, target, sentence } = reading;
  if (target !== null) {
    const isProjects = wasFoundAbove(reading) && (speaksOfProject(sentence) || startsInProject(sentence));
    return isProjects ? { excuse: 'foreign' } : {};
  }
  const excuse = form === 'link' ? null : evidence.excuseElsewhere(path);
  if (excuse) return { excuse };
  const making = form === 'link' || anchor === 'elsewhere' ? null : evidence.madeFiles().makingOf(reading);
  if (making?.isSure) return { making };
  if (!isOwn(reading, evidence) || evidence.isIgnored(path)) {
    // Every project and every sample skill has folders, so one that the skill had may still be theirs.
    const isAnyFolder =
      path.endsWith('/') && anchor === 'none' && (evidence.teachesSkills() || speaksOfProject(sentence));
    return isAnyFolder ? { excuse: 'illustration' } : { making };
  }

  const { skill, locator } = evidence;
  const mayBeSiblings = form !== 'link' && !evidence.shipsNamesake(path);
  const siblings = mayBeSiblings ? siblingsShipping(skill.tree, skill.path, path, MOST_SIBLINGS) : [];
  const context = `${sentence.lead} ${sentence.before} ${sentence.after}`;
  const named = siblings.find((sibling) => context.includes(nameOf(sibling)) || /\bplugin\b|插件/i.test(context));
  if (named) return { target: locator.relative(`${named}/${path}`) };
  const mayComeFromElsewhere = making !== null || siblings.length > 0 || locator.findAbove(path) !== null;
  return { making, missing: !mayComeFromElsewhere && isSurelyOwnScript(reading, evidence) ? 'certain' : 'likely' };
}

/** Whether a path that reads like one of the skill's was found outside it. */
export function wasFoundAbove({ target, anchor, path }: Pick<Reference, 'target' | 'anchor' | 'path'>): boolean {
  return target !== null && target.startsWith('../') && anchor === 'none' && !path.startsWith('../');
}

function isTold({ use }: Reading): boolean {
  return use === 'run' || use === 'read';
}

function isSurelyAnchored({ anchor, footing }: Reading): boolean {
  return anchor !== 'none' && footing !== 'doubtful';
}

function isOwn(reading: Reading, evidence: Evidence): boolean {
  const { file, path, anchor, form } = reading;
  if (anchor === 'elsewhere' || reading.footing === 'unclaimed' || isSampleDocument(file)) return false;
  if (form === 'link') return KNOWN_FILE.test(path) || RESOURCE_FOLDER.test(path);
  if (STATE_FILE.test(path) && !RESOURCE_FOLDER.test(path))
    return form === 'prose' && isListedInFolder(reading.mention, reading.sentence, path);
  if (isSurelyAnchored(reading)) return isOwnAnchored(reading, evidence);
  if (path.startsWith('../')) return form === 'prose' && DOCUMENT_FILE.test(path) && reading.use === 'read';

  const isMiscased = !PROJECT_PATH.test(path) && evidence.locator.inTrueCase(reading) !== null;
  if (isMiscased && (path.includes('/') || isTold(reading))) return true;
  return file === evidence.skill.entry.path ? isOwnInEntry(reading, evidence) : isOwnInOtherDocument(reading, evidence);
}

function isOwnInEntry(reading: Reading, evidence: Evidence): boolean {
  const { path, form, use, mention, sentence } = reading;
  const isPlainOrder = isTold(reading) && (form === 'prose' || evidence.fitsIn(reading));
  if (evidence.teachesSkills() && !isPlainOrder) return false;
  if (!KNOWN_FILE.test(path)) {
    const isSubfolder = RESOURCE_FOLDER.test(path) && /\/.+\/$/.test(path);
    return (
      isSubfolder &&
      form === 'prose' &&
      (isInInventory(mention, sentence) || (use === 'read' && !speaksOfProject(sentence)))
    );
  }
  if (REFERENCE_FOLDER.test(path)) return DOCUMENT_FILE.test(path) || isTold(reading) || isEntry(mention, sentence);

  const isOwnByPlace = !path.includes('/') ? isOwnBareName : SCRIPT_FOLDER.test(path) ? isOwnScript : isOwnInFolder;
  if (!isOwnByPlace(reading, evidence)) return false;
  const mayBeOthers = evidence.hasClonedBefore(reading.line) || speaksOfProject(sentence);
  return !mayBeOthers || evidence.fitsIn(reading) || saysBundled(sentence) || isInInventory(mention, sentence);
}

/** The folder of a tool, or of a skill in an example, may be named just as this skill's is. */
function isAnchorInDoubt(reading: Reading, evidence: Evidence): boolean {
  const { anchor, prefix } = reading;
  const isOnlyNamesake = anchor === 'installed' && !/skills?\//i.test(prefix);
  const mayBeExample = evidence.teachesSkills() && !/this/i.test(prefix);
  return (isOnlyNamesake || mayBeExample) && !evidence.fitsIn(reading);
}

function isOwnAnchored(reading: Reading, evidence: Evidence): boolean {
  const { path, form, use, footing } = reading;
  if (isAnchorInDoubt(reading, evidence)) return false;
  // After a `cd`, a script's arguments are the user's files, though they seem to lie beside it.
  if (KNOWN_FILE.test(path)) return isTold(reading) || (RESOURCE_FOLDER.test(path) && footing === 'written');
  const isProgram = use === 'run' || (use === 'read' && !path.includes('/'));
  return form === 'command' && isProgram && !path.endsWith('/');
}

/** Reference documents are full of other projects' paths, so only the skill's own habits count there. */
function isOwnInOtherDocument(reading: Reading, evidence: Evidence): boolean {
  const { path, form } = reading;
  if (!KNOWN_FILE.test(path) || evidence.teachesSkills() || !evidence.shipsFolderOf(path)) return false;
  if (REFERENCE_FOLDER.test(path)) return form === 'prose' && reading.use === 'read';
  return RESOURCE_FOLDER.test(path) && isTold(reading) && evidence.fitsIn(reading);
}

function isOwnBareName(reading: Reading, evidence: Evidence): boolean {
  const { path, use, form, mention, sentence } = reading;
  if (PROJECT_PATH.test(path)) return false;
  if (use === 'run') {
    const isItsTool =
      evidence.isNamedAfterSkill(path) && evidence.isRepeated(path) && !evidence.hasChangedFolderBefore(reading.line);
    return SCRIPT_FILE.test(path) && (isItsTool || evidence.isDeclared(path));
  }
  if (isListedInFolder(mention, sentence, path)) return true;
  if (form !== 'prose') return false;
  if (use === 'read' && DOCUMENT_FILE.test(path) && offersMore(sentence)) return true;
  return isInInventory(mention, sentence) && evidence.fitsIn(reading);
}

function isOwnScript(reading: Reading, evidence: Evidence): boolean {
  const { path, use, form, mention, sentence } = reading;
  const isClaimed = saysBundled(sentence) || evidence.isDeclared(nameOf(path)) || evidence.shipsNamesake(path);
  if (evidence.isRunElsewhere(path) && !isClaimed) return false;
  if (isInInventory(mention, sentence) || saysBundled(sentence) || evidence.fitsIn(reading)) {
    return isTold(reading) || (form === 'prose' && SCRIPT_FILE.test(path));
  }
  if (!isTold(reading) || isProjectSkill(evidence.skill.path) || PROJECT_CHORE.test(nameOf(path))) return false;
  // Projects keep shell and JavaScript in `scripts/` far more often than Python, and skills the other way round.
  const { strong, weak } = signsOfOwnership(reading, evidence);
  return strong + weak > 0 || evidence.isPromised(mention) || (use === 'run' && path.endsWith('.py'));
}

function isOwnInFolder(reading: Reading, evidence: Evidence): boolean {
  const { path, use, form, mention, sentence } = reading;
  if (!isTold(reading) && !(form === 'prose' && isEntry(mention, sentence))) return false;
  if (RESOURCE_FOLDER.test(path)) {
    const isClaimed = isInInventory(mention, sentence) || saysBundled(sentence) || (use === 'read' && form === 'prose');
    return isClaimed || evidence.fitsIn(reading) || evidence.lacksReferences();
  }
  if (evidence.fitsIn(reading) && evidence.shipsFolderOf(path)) return true;
  if (PROJECT_PATH.test(path)) return false;
  if (use === 'read' && DOCUMENT_FILE.test(path) && offersMore(sentence)) return true;
  return (use === 'run' || DOCUMENT_FILE.test(path)) && evidence.shipsNamesake(path);
}

/** Each of these alone may be chance. The weak ones hold just as well for a script of the user's project. */
function signsOfOwnership({ path }: Reading, evidence: Evidence): { strong: number; weak: number } {
  const count = (...signs: boolean[]): number => signs.filter(Boolean).length;
  return {
    strong: count(evidence.shipsNamesake(path), evidence.lacksReferences(), evidence.isNamedAfterSkill(path)),
    weak: count(evidence.shipsFolderOf(path), evidence.isRepeated(path)),
  };
}

function isSurelyOwnScript(reading: Reading, evidence: Evidence): boolean {
  const { file, line, use, path, anchor, form, sentence } = reading;
  const { skill, locator } = evidence;
  if (use !== 'run' || file !== skill.entry.path || !SCRIPT_FILE.test(path) || path.startsWith('../')) return false;
  if (evidence.madeFiles().hasSourceOf(path) || evidence.excuseOfNamesake(nameOf(path)) !== null) return false;
  // The commands since a `cd` may have put a file there, by ways that are not known.
  if (reading.footing === 'inherited' && !path.includes('/'))
    return saysBundled(sentence) || evidence.shipsNamesake(path) || evidence.isNamedAfterSkill(path);
  if (isSurelyAnchored(reading)) return anchor !== 'plugin' && !evidence.reviewsOtherSkill(reading);
  if (reading.footing === 'doubtful' && !saysBundled(sentence) && !evidence.isDeclared(nameOf(path))) return false;

  if (evidence.hasClonedBefore(line) || evidence.teachesSkills()) return false;
  if (path.includes('/') && locator.inTrueCase(reading) !== null) return true;
  if (!SCRIPT_FOLDER.test(path)) return false;
  if (saysBundled(sentence)) return true;
  if (speaksOfProject(sentence) || evidence.hasChangedFolderBefore(line)) return false;
  const mayBeProjects = isProjectSkill(skill.path) || PROJECT_CHORE.test(nameOf(path));
  const isDeclared = evidence.isDeclared(nameOf(path)) || evidence.isPromised(reading.mention);
  if (mayBeProjects) return isDeclared && evidence.fitsIn(reading);
  const { strong, weak } = signsOfOwnership(reading, evidence);
  return isDeclared || (form === 'command' && strong > 0 && strong + weak >= 2);
}
