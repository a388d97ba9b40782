// Most paths that lead nowhere are not errors. One table says which the skill should have shipped, and how sure that is.
import { posix } from 'node:path';
import { memoizeWeakly } from '../../common/collections.js';
import type { Basis, Priority } from '../../report/finding.js';
import {
  DOCUMENT_FILE,
  isForPeople,
  isSampleDocument,
  KNOWN_FILE,
  PROJECT_PATH,
  PROJECT_SCRIPT,
  REFERENCE_FOLDER,
  RESOURCE_FOLDER,
  SCRIPT_FILE,
  SCRIPT_FOLDER,
  STATE_FILE,
  topFolder,
} from '../../skill/references/file-kinds.js';
import { isProjectSkill, startsInOwnProject } from '../../skill/references/locate.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isEntry, isInInventory, isListedInFolder } from '../../skill/references/sections.js';
import {
  beforeLink,
  isOrder,
  promisesScript,
  saysBundled,
  speaksOfProject,
  useIn,
} from '../../skill/references/wording.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import { entersOtherFolder, linesBringingFiles, type OtherOwners } from './other-owners.js';

const SKILLS_FOLDER = /skills?\//i;
/** Such as `SCRIPTS/`, which the text tells the agent to fill in. */
const PLACEHOLDER_FOLDER = /^[A-Z_]{3,}\//;

export interface Verdict {
  readonly basis: Basis;
  readonly priority: Priority;
}

type Test = (reference: ReferenceInContext, skill: Skill) => boolean;

/** The first row that fits decides. `blocks` says whether a script that is run is surely the skill's own. */
const TABLE: readonly { basis: Basis; fits: Test; blocks?: Test }[] = [
  { basis: 'link', fits: isFileLink, blocks: ({ path }) => !path.startsWith('../') },
  { basis: 'anchored', fits: isAnchored, blocks: isSurelyAnchored },
  { basis: 'listed', fits: isListedName },
  { basis: 'references', fits: isInReferences },
  { basis: 'script', fits: isRunFromScripts, blocks: isSurelyInScripts },
  { basis: 'resource', fits: isResource },
];

/** Whether the path fits a row of the table, and so reads like one of the skill's own files. */
export function looksOwn(reference: ReferenceInContext, skill: Skill): boolean {
  return TABLE.some((row) => row.fits(reference, skill));
}

/** The verdict on a path that leads nowhere. Null if the skill need not ship the file. */
export function verdictOn(reference: ReferenceInContext, skill: Skill, owners: OtherOwners): Verdict | null {
  const { anchor, prefix, file, form, path, mention } = reference;
  const isOwnHook = mention.hook !== undefined && startsInOwnProject(reference, skill.path);
  if ((anchor === 'elsewhere' && !isOwnHook) || isSampleDocument(file)) return null;
  const row = TABLE.find((one) => one.fits(reference, skill));
  if (form !== 'link' && PLACEHOLDER_FOLDER.test(path)) return null;
  if (!row || reference.ignoreReason !== null || owners.needNotExist(path)) return null;
  const [{ basis }, { sentence }, hasFolder] = [row, reference, hasTopFolder(path, skill)];
  // A tool's folder may have the same name as the skill.
  if (anchor === 'installed' && form !== 'link' && !SKILLS_FOLDER.test(prefix) && !hasFolder) return null;
  const isMisplaced = hasNamesake(path, skill);
  const mayBeOthers = basis !== 'link' && basis !== 'anchored' && !isMisplaced;
  if (mayBeOthers && (owners.namesOtherOwner(reference) || (basis !== 'references' && owners.isProjects(path))))
    return null;
  const inEntry = file === skill.entry.path;
  const mayBeExample = form !== 'link' && !/this/i.test(prefix) && owners.advisesAuthors();
  const isMeant = inEntry && (form === 'prose' ? isOrder(sentence) : basis === 'anchored' && hasFolder);
  if (mayBeExample && !isMeant) return null;

  const isGuarded = mayComeFromElsewhere(reference, skill);
  const isClaimed = basis === 'listed' || isInInventory(mention, sentence) || saysBundled(sentence);
  const isDoubtful =
    (isGuarded && mayBeOthers && !isClaimed && (SCRIPT_FILE.test(path) || STATE_FILE.test(path))) ||
    (!SCRIPT_FILE.test(path) && !isMisplaced && owners.mayBeWritten(path)) ||
    (basis === 'link' && !isMisplaced && (mayBeSample(reference, inEntry, owners) || isCopiedIn(reference, skill))) ||
    (basis === 'resource' && !hasFolder && owners.siblingsWith(path).length > 0);
  if (isDoubtful) return { basis, priority: 'P2' };
  const mayBlock = inEntry && isRun(reference) && !isGuarded && !mayBeExample;
  const blocks = mayBlock && row.blocks?.(reference, skill) && !hasSource(path, skill) && !owners.mayLieElsewhere(path);
  return { basis, priority: blocks ? 'P0' : 'P1' };
}

/** The one guard: the document sets where the path starts, or it clones, downloads, builds or copies something. */
function mayComeFromElsewhere({ file, anchor, anchorStatus }: ReferenceInContext, { files, entry }: Skill): boolean {
  const texts = [entry.text, files.get(file)?.text ?? ''];
  if (anchorStatus === 'guess' || (anchor === 'none' && texts.some((text) => entersOtherFolder(text)))) return true;
  return texts.some((text) => linesBringingFiles(text).length > 0);
}

/** Whether a link may only show what to write: in a quote, in advice to authors, or in a sample of a report. */
function mayBeSample({ path, mention }: ReferenceInContext, inEntry: boolean, owners: OtherOwners): boolean {
  const isProjects = path.includes('/') && !path.startsWith('../') && PROJECT_PATH.test(topFolder(path));
  return inEntry
    ? isProjects && (mention.block?.quoted === true || path.startsWith('.'))
    : isProjects || owners.advisesAuthors();
}

/** Skills ship copies of other projects' pages, whose links lead to the files of those projects. */
function isCopiedIn({ file, path }: ReferenceInContext, skill: Skill): boolean {
  if (file === skill.entry.path || parentOf(file) === '') return false;
  if (isForPeople(file) || isForPeople(path) || !namedInEntry(skill).has(file)) return true;
  const folder = parentOf(posix.join(parentOf(file), path));
  const isKnown = [folder, topFolder(path)].some((one) => skill.references.locator.hasFolder(one));
  return path.includes('/') && !/^$|^\.\./.test(folder) && !REFERENCE_FOLDER.test(path) && !isKnown;
}

const namedInEntry = memoizeWeakly(
  ({ entry, references }: Skill) => new Set(references.inDocument(entry.path).map(({ target }) => target)),
);

function isFileLink({ form, path, written, file }: ReferenceInContext, { entry }: Skill): boolean {
  const isFolder = path.endsWith('/') || (file === entry.path && /^\.\.?\/[\w-]+$/.test(written));
  return form === 'link' && (KNOWN_FILE.test(path) || RESOURCE_FOLDER.test(path) || isFolder);
}

function isAnchored(reference: ReferenceInContext): boolean {
  const { anchor, path, form } = reference;
  if (anchor === 'none') return /^\.\.\/.*\.md$/.test(path) && form === 'prose' && reference.use === 'read';
  if (KNOWN_FILE.test(path)) return isRunOrRead(reference) && (!STATE_FILE.test(path) || RESOURCE_FOLDER.test(path));
  const isProgram = reference.use === 'run' || (reference.use === 'read' && !path.includes('/'));
  return form === 'command' && isProgram && !path.endsWith('/');
}

function isSurelyAnchored({ anchor, prefix, path, file }: ReferenceInContext, skill: Skill): boolean {
  if (anchor === 'plugin') return path.includes(`skills/${skill.folderName ?? ''}/`);
  const leadsHere = (other: ReferenceInContext): boolean => other.prefix === prefix && other.target !== null;
  const meansSkill =
    anchor === 'skill' || SKILLS_FOLDER.test(prefix) || skill.references.inDocument(file).some(leadsHere);
  // A folder that is neither shipped nor usual is probably made by a setup step.
  return meansSkill && (!path.includes('/') || SCRIPT_FOLDER.test(path) || hasTopFolder(path, skill));
}

function isListedName(reference: ReferenceInContext, { entry }: Skill): boolean {
  const { path, file, mention } = reference;
  const isBareName = !path.includes('/') && file === entry.path && !PROJECT_PATH.test(path);
  return isBareName && isListedInFolder(mention, reference.sentence, path);
}

/** Documents other than the entry are full of other projects' paths, so less counts there, in this row and the next. */
function isInReferences(reference: ReferenceInContext, skill: Skill): boolean {
  const { path, file, form, mention } = reference;
  if (!REFERENCE_FOLDER.test(path) || !KNOWN_FILE.test(path)) return false;
  const { use, sentence } = reference;
  if (file === skill.entry.path)
    return DOCUMENT_FILE.test(path) || isRunOrRead(reference) || isEntry(mention, sentence);
  return form === 'prose' && use === 'read' && (hasTopFolder(path, skill) || isOrder(sentence));
}

function isRunFromScripts(reference: ReferenceInContext, skill: Skill): boolean {
  const { path, file, mention } = reference;
  if (!SCRIPT_FOLDER.test(path) || !SCRIPT_FILE.test(path) || reference.use !== 'run') return false;
  // A hook starts in the user's project.
  if (mention.hook !== undefined) return isProjectSkill(skill.path);
  if (isCalledBundled(reference, skill) || hasNamesake(path, skill)) return true;
  return !PROJECT_SCRIPT.test(nameOf(path)) && (file === skill.entry.path || hasTopFolder(path, skill));
}

function isSurelyInScripts(reference: ReferenceInContext, skill: Skill): boolean {
  const { path, sentence } = reference;
  const [isBundled, hasFolder] = [isCalledBundled(reference, skill), hasTopFolder(path, skill)];
  const mayBeProjects = isProjectSkill(skill.path) || PROJECT_SCRIPT.test(nameOf(path)) || speaksOfProject(sentence);
  return saysBundled(sentence) || (mayBeProjects ? isBundled && hasFolder : isBundled || hasFolder);
}

function isResource(reference: ReferenceInContext, skill: Skill): boolean {
  const { path, file, form, mention } = reference;
  const [inEntry, isUnusual] = [file === skill.entry.path, !PROJECT_PATH.test(path) && !STATE_FILE.test(path)];
  if (isUnusual && skill.references.locator.inTrueCase(reference) !== null)
    return /\/./.test(path) || isRunOrRead(reference);
  if (form !== 'prose' || !/^(?!\.\.).+\/./.test(path) || !(KNOWN_FILE.test(path) || path.endsWith('/'))) return false;
  const isShipped = hasTopFolder(path, skill) || (DOCUMENT_FILE.test(path) && hasNamesake(path, skill));
  if (!(RESOURCE_FOLDER.test(path) ? inEntry || isShipped : inEntry && isUnusual && isShipped)) return false;
  if (SCRIPT_FOLDER.test(path) && PROJECT_SCRIPT.test(nameOf(path))) return isInInventory(mention, reference.sentence);
  return isRunOrRead(reference) || (inEntry && isEntry(mention, reference.sentence));
}

/** Whether the agent is told to run a script, also where the path is a link. */
export function isRun({ form, use, path, sentence }: ReferenceInContext): boolean {
  if (!SCRIPT_FILE.test(path)) return false;
  return form === 'link' ? useIn(beforeLink(sentence), path) === 'run' && isOrder(beforeLink(sentence)) : use === 'run';
}

/** Whether the skill ships what the script could be built from. */
export function hasSource(path: string, { references }: Skill): boolean {
  const source = path.endsWith('.py') ? /\.ipynb$/ : /\.(?:[cm]?ts|[jt]sx)$/;
  return /\.(?:py|[cm]?js)$/.test(path) && references.locator.filesNamedLike(path).some((own) => source.test(own));
}

function isRunOrRead({ use }: ReferenceInContext): boolean {
  return use === 'run' || use === 'read';
}

function hasTopFolder(path: string, { references }: Skill): boolean {
  return path.includes('/') && references.locator.hasFolder(topFolder(path));
}

/** Whether the skill has a file of that name in another folder, or in another letter case. */
function hasNamesake(path: string, { references }: Skill): boolean {
  const name = nameOf(path).toLowerCase();
  return (
    !PROJECT_PATH.test(name) &&
    references.locator.filesNamedLike(path).some((own) => nameOf(own).toLowerCase() === name)
  );
}

/** Whether the entry calls the script bundled, links to it or lists it, or its section promises a bundled script. */
function isCalledBundled({ path, mention }: ReferenceInContext, skill: Skill): boolean {
  const { claimed, promising } = claimsOf(skill);
  return claimed.has(nameOf(path)) || (mention.block !== null && promising.has(mention.block.headings));
}

const claimsOf = memoizeWeakly(({ references, body, scripts }: Skill) => {
  const claims = references
    .inDocument(body.file)
    .filter((one) => SCRIPT_FILE.test(one.path) && one.ignoreReason === null)
    .filter(
      ({ form, mention, sentence }) => form === 'link' || saysBundled(sentence) || isInInventory(mention, sentence),
    );
  const promises =
    scripts.length > 0 ? [] : body.blocks.filter(({ kind, text }) => kind !== 'code' && promisesScript(text));
  return {
    claimed: new Set(claims.map(({ path }) => nameOf(path))),
    promising: new Set(promises.map(({ headings }) => headings)),
  };
});
