// Most paths that lead nowhere are not errors. One table says which the skill should have shipped, and how sure that is.
import { memoizeWeakly } from '../../common/collections.js';
import type { Basis, Priority } from '../../report/finding.js';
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
  topFolder,
} from '../../skill/references/file-kinds.js';
import { isProjectSkill } from '../../skill/references/locate.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isEntry, isInInventory, isListedInFolder } from '../../skill/references/sections.js';
import { isOrder, promisesScript, saysBundled, useIn } from '../../skill/references/wording.js';
import type { Skill } from '../../skill/skill.js';
import { nameOf } from '../../tree/tree.js';
import { linesBringingFiles, type OtherOwners } from './other-owners.js';

export interface Verdict {
  readonly basis: Basis;
  readonly priority: Priority;
}

interface Row {
  readonly basis: Basis;
  fits(reference: ReferenceInContext, skill: Skill): boolean;
  /** Whether a script that is run is surely the skill's own. */
  blocks?(reference: ReferenceInContext, skill: Skill): boolean;
}

/** The first row that fits decides. */
const TABLE: readonly Row[] = [
  {
    basis: 'link',
    fits: ({ form, path }) =>
      form === 'link' && (KNOWN_FILE.test(path) || RESOURCE_FOLDER.test(path) || path.endsWith('/')),
    blocks: ({ path }) => !path.startsWith('../'),
  },
  {
    basis: 'anchored',
    fits: (reference, skill) => {
      const { anchor, prefix, path, form } = reference;
      if (anchor === 'none')
        return path.startsWith('../') && form === 'prose' && DOCUMENT_FILE.test(path) && reference.use === 'read';
      // A tool's folder may have the same name as the skill.
      if (anchor === 'installed' && !/skills?\//i.test(prefix) && !hasTopFolder(path, skill)) return false;
      if (KNOWN_FILE.test(path))
        return isRunOrRead(reference) && (!STATE_FILE.test(path) || RESOURCE_FOLDER.test(path));
      return (
        form === 'command' &&
        isRunOrRead(reference) &&
        (reference.use === 'run' ? !path.endsWith('/') : !path.includes('/'))
      );
    },
    blocks: ({ anchor, prefix, path }, skill) => {
      if (anchor === 'plugin') return path.includes(`skills/${skill.folderName ?? ''}/`);
      const leadsHere = (other: ReferenceInContext): boolean =>
        other.prefix === prefix && skill.files.has(other.target ?? '');
      if (
        anchor !== 'skill' &&
        !/skills?\//i.test(prefix) &&
        !skill.references.inDocument(skill.entry.path).some(leadsHere)
      )
        return false;
      // A folder that is neither shipped nor usual is probably made by a setup step.
      return !path.includes('/') || SCRIPT_FOLDER.test(path) || hasTopFolder(path, skill);
    },
  },
  {
    basis: 'listed',
    fits: (reference, skill) => {
      const { path, file, mention } = reference;
      const isBareName = !path.includes('/') && file === skill.entry.path && !PROJECT_PATH.test(path);
      return isBareName && isListedInFolder(mention, reference.sentence, path);
    },
  },
  {
    basis: 'references',
    fits: (reference, skill) => {
      const { path, file, form, mention } = reference;
      if (!REFERENCE_FOLDER.test(path) || !KNOWN_FILE.test(path)) return false;
      if (file !== skill.entry.path)
        return (
          form === 'prose' && reference.use === 'read' && (hasTopFolder(path, skill) || isOrder(reference.sentence))
        );
      return DOCUMENT_FILE.test(path) || isRunOrRead(reference) || isEntry(mention, reference.sentence);
    },
  },
  {
    basis: 'script',
    fits: (reference, skill) => {
      const { path, file, mention } = reference;
      if (!SCRIPT_FOLDER.test(path) || !SCRIPT_FILE.test(path) || reference.use !== 'run') return false;
      // A hook starts in the user's project.
      if (mention.hook !== undefined) return isProjectSkill(skill.path);
      if (isCalledBundled(reference, skill) || hasNamesake(reference, skill)) return true;
      return !PROJECT_SCRIPT.test(nameOf(path)) && (file === skill.entry.path || hasTopFolder(path, skill));
    },
    blocks: (reference, skill) =>
      isCalledBundled(reference, skill) || (hasTopFolder(reference.path, skill) && !isProjectSkill(skill.path)),
  },
  {
    basis: 'resource',
    fits: (reference, skill) => {
      const { path, file, form, mention } = reference;
      const isOwnKind = !PROJECT_PATH.test(path) && !STATE_FILE.test(path);
      if (isOwnKind && skill.references.locator.inTrueCase(reference) !== null)
        return path.includes('/') || isRunOrRead(reference);
      if (form !== 'prose' || !path.includes('/') || path.startsWith('../')) return false;
      const inEntry = file === skill.entry.path;
      const isOwnFolder = RESOURCE_FOLDER.test(path)
        ? inEntry || hasTopFolder(path, skill)
        : inEntry &&
          isOwnKind &&
          (hasTopFolder(path, skill) || (DOCUMENT_FILE.test(path) && hasNamesake(reference, skill)));
      if (!isOwnFolder || (!KNOWN_FILE.test(path) && !/\/.+\/$/.test(path))) return false;
      if (SCRIPT_FOLDER.test(path) && PROJECT_SCRIPT.test(nameOf(path)) && !isInInventory(mention, reference.sentence))
        return false;
      return isRunOrRead(reference) || (inEntry && isEntry(mention, reference.sentence));
    },
  },
];

/** Whether the path fits a row of the table, and so reads like one of the skill's own files. */
export function looksOwn(reference: ReferenceInContext, skill: Skill): boolean {
  return TABLE.some((row) => row.fits(reference, skill));
}

/** The verdict on a path that leads nowhere. Null if the skill need not ship the file. */
export function verdictOn(reference: ReferenceInContext, skill: Skill, owners: OtherOwners): Verdict | null {
  const { anchor, file, form, path } = reference;
  if (anchor === 'elsewhere' || isSampleDocument(file)) return null;
  const row = TABLE.find((one) => one.fits(reference, skill));
  if (!row || reference.ignoreReason !== null || owners.needNotExist(path)) return null;
  const { basis } = row;
  const isUnanchored = form !== 'link' && basis !== 'anchored';
  if (isUnanchored && !hasNamesake(reference, skill)) {
    if (owners.namesOtherOwner(reference) || (basis !== 'references' && owners.isProjects(path))) return null;
  }
  const mayBeExample = form !== 'link' && !/this/i.test(reference.prefix) && owners.advisesAuthors();
  if (mayBeExample && !(form === 'prose' ? isOrder(reference.sentence) : !isUnanchored && hasTopFolder(path, skill)))
    return null;
  if (!SCRIPT_FILE.test(path) && !hasNamesake(reference, skill) && owners.mayBeWritten(path))
    return { basis, priority: 'P2' };

  if (mayComeFromElsewhere(reference, skill)) {
    const isClaimed = isInInventory(reference.mention, reference.sentence) || saysBundled(reference.sentence);
    const isDoubtful =
      isUnanchored &&
      basis !== 'listed' &&
      (SCRIPT_FILE.test(path) || STATE_FILE.test(path)) &&
      !isClaimed &&
      !hasNamesake(reference, skill);
    return { basis, priority: isDoubtful ? 'P2' : 'P1' };
  }
  const blocks =
    file === skill.entry.path &&
    isRun(reference) &&
    row.blocks?.(reference, skill) === true &&
    !mayBeExample &&
    !hasSource(path, skill) &&
    !owners.mayBeWritten(path) &&
    !owners.mayLieElsewhere(path);
  return { basis, priority: blocks ? 'P0' : 'P1' };
}

/** The one guard: the document sets the path's variable, or it clones, downloads, builds or copies something. */
function mayComeFromElsewhere({ file, anchorStatus }: ReferenceInContext, { files, entry }: Skill): boolean {
  const texts = [entry.text, files.get(file)?.text ?? ''];
  return anchorStatus === 'guess' || texts.some((text) => linesBringingFiles(text).length > 0);
}

/** Whether the agent is told to run a script, also where the path is a link. */
export function isRun({ form, use, path, sentence }: ReferenceInContext): boolean {
  if (!SCRIPT_FILE.test(path)) return false;
  if (form !== 'link') return use === 'run';
  const before = sentence.before.replace(/\[[^[\]]*\]\($/, '');
  return useIn({ ...sentence, before }, path) === 'run' && isOrder({ ...sentence, before });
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
function hasNamesake({ path }: ReferenceInContext, { references }: Skill): boolean {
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
