// Most paths that lead nowhere are no fault. This decides which ones the skill should have shipped.
import { groupBy, memoize } from '../../common/collections.js';
import { nameOf, parentOf } from '../../tree/tree.js';
import type { Skill } from '../skill.js';
import {
  DOCUMENT_FILE,
  isSampleDocument,
  KNOWN_FILE,
  REFERENCE_FOLDER,
  RESOURCE_FOLDER,
  SCRIPT_FILE,
  SCRIPT_FOLDER,
  STATE_FILE,
} from './file-kinds.js';
import type { Locator } from './locate.js';
import type { Mention } from './mentions.js';
import type { Reference } from './reference.js';
import { isProjectSkill, siblingsShipping } from './surroundings.js';
import { isEntry, isUnderInventory, saysBundled, type Sentence } from './wording.js';

/** A reference, with the text that it was read from. */
export interface Reading {
  readonly reference: Reference;
  readonly mention: Mention;
  readonly sentence: Sentence;
}

type Unreferenced = Omit<Skill, 'references'>;

const MOST_SIBLINGS = 20;
const ABOUT_SKILLS =
  /\b(?:creat|writ|author|build|design|review|audit|improv)\w*(?: [\w,-]+){0,3} skills?\b|(?:创建|编写|生成).{0,6}(?:技能|skill)/i;
const FETCHES_CODE = /\bgit clone\b|\bgh repo clone\b|\bdegit\b/;
const PROJECT_CHORE =
  /^(?:build|test|tests|deploy|setup|install|lint|release|migrate|seed|start|dev|ci|bootstrap|train|evaluate|format|publish|backup)(?![a-z])/i;
const PROJECT_PATH =
  /^(?:\.[\w-]+|src|app|lib|docs?|tests?|packages|public|memory)\/|(?:^|\/)(?:readme|index|skill|agents|claude|changelog|contributing|memory|todo|main|package|config)\.\w+$/i;

export function weighMissing(skill: Unreferenced, readings: readonly Reading[], locator: Locator): Reference[] {
  const scales = new Scales(skill, readings, locator);
  return readings.map((reading) => scales.weigh(reading));
}

class Scales {
  private readonly byPath: ReadonlyMap<string, readonly Reading[]>;
  private readonly byPlace: ReadonlyMap<string, readonly Reading[]>;
  private readonly ownFolders: ReadonlySet<string>;

  constructor(
    private readonly skill: Unreferenced,
    private readonly readings: readonly Reading[],
    private readonly locator: Locator,
  ) {
    this.byPath = groupBy(readings, ({ reference }) => reference.path);
    this.byPlace = groupBy(
      readings.filter(({ reference }) => KNOWN_FILE.test(reference.path)),
      placeOf,
    );
    this.ownFolders = new Set([...skill.files.keys()].map(topFolder));
  }

  weigh(reading: Reading): Reference {
    const { reference } = reading;
    if (reference.target !== null || reference.opaque || reference.excuse !== null) return reference;
    const excuse = reference.form === 'link' ? null : this.excuseElsewhere(reference.path);
    if (excuse) return { ...reference, excuse };
    if (!this.isOwn(reading) || this.isIgnored(reference.path)) return reference;

    const siblings =
      reference.form === 'link'
        ? []
        : siblingsShipping(this.skill.tree, this.skill.path, reference.path, MOST_SIBLINGS);
    const { before, after, lead } = reading.sentence;
    const named = siblings.find((sibling) => `${lead} ${before} ${after}`.includes(nameOf(sibling)));
    if (named) return { ...reference, target: this.locator.relative(`${named}/${reference.path}`) };
    return { ...reference, missing: siblings.length === 0 && this.isSurelyOwnScript(reading) ? 'certain' : 'likely' };
  }

  /** What one sentence says of a file, that it is written or optional, holds wherever else it is named. */
  private readonly excuseElsewhere = memoize((path: string) => {
    const excuses = (this.byPath.get(path) ?? []).map(({ reference }) => reference.excuse);
    return excuses.find((excuse) => excuse === 'output' || excuse === 'optional');
  });

  private isIgnored(path: string): boolean {
    const ignored = this.ignoredNames();
    return ignored.has(path) || ignored.has(parentOf(path)) || path.split('/').some((name) => ignored.has(name));
  }

  private readonly ignoredNames = once(() => {
    const lines = this.skill.files.get('.gitignore')?.text?.split('\n') ?? [];
    return new Set(lines.map((line) => line.trim().replace(/^\/|\/\*?$/g, '')).filter(Boolean));
  });

  private isOwn(reading: Reading): boolean {
    const { reference, mention, sentence } = reading;
    const { file, path, anchor, form, use } = reference;
    if (anchor === 'elsewhere' || isSampleDocument(file)) return false;
    if (form === 'link') return KNOWN_FILE.test(path) || RESOURCE_FOLDER.test(path);

    const isListed = form !== 'command' && isEntry(sentence);
    const isInventory = isListed && isUnderInventory(mention);
    const isTold = use === 'run' || use === 'read';
    if (!KNOWN_FILE.test(path)) {
      if (use === 'run') return anchor !== 'none' && !path.endsWith('/');
      return isInventory && form === 'prose' && RESOURCE_FOLDER.test(path) && /\/.+\/$/.test(path);
    }
    if (STATE_FILE.test(path) && !RESOURCE_FOLDER.test(path)) return false;
    if (anchor !== 'none') return isTold || RESOURCE_FOLDER.test(path);
    if (path.startsWith('../')) return use === 'read' && form === 'prose' && DOCUMENT_FILE.test(path);
    if ((isTold || path.includes('/')) && !PROJECT_PATH.test(path) && this.locator.inTrueCase(reference) !== null)
      return true;

    const fitsIn = this.neighboursResolve(placeOf(reading));
    if (file !== this.skill.entry.path) return this.isOwnInReferenceDocument(reference, fitsIn);
    if (this.isAboutSkills() && !(isTold && form === 'prose' && this.ownFolders.size > 1 && fitsIn) && !isInventory)
      return false;
    if (REFERENCE_FOLDER.test(path)) return DOCUMENT_FILE.test(path) || isTold || isListed;
    if (this.hasClonedBefore(reference) && !fitsIn) return false;

    if (!path.includes('/')) {
      if (PROJECT_PATH.test(path)) return false;
      if (use === 'run') return SCRIPT_FILE.test(path) && saysBundled(sentence);
      return form === 'prose' && isInventory && fitsIn && !STATE_FILE.test(path);
    }
    if (SCRIPT_FOLDER.test(path)) {
      if (isInventory || fitsIn || saysBundled(sentence)) return isTold || (form === 'prose' && SCRIPT_FILE.test(path));
      return use === 'run' && !isProjectSkill(this.skill.path) && !PROJECT_CHORE.test(nameOf(path));
    }
    const isPointedTo = isTold || (isListed && form === 'prose');
    if (RESOURCE_FOLDER.test(path)) {
      return (
        isPointedTo &&
        (isInventory ||
          fitsIn ||
          saysBundled(sentence) ||
          (use === 'read' && form === 'prose') ||
          this.lacksReferences())
      );
    }
    if (PROJECT_PATH.test(path) || !isPointedTo) return false;
    const isMisplaced = (use === 'run' || DOCUMENT_FILE.test(path)) && this.hasNamesake(path);
    return isMisplaced || (fitsIn && this.ownFolders.has(topFolder(path)));
  }

  /** Reference documents are full of other projects' paths, so only the skill's own habits count there. */
  private isOwnInReferenceDocument({ path, use, form }: Reference, fitsIn: boolean): boolean {
    if (this.isAboutSkills() || !this.ownFolders.has(topFolder(path))) return false;
    if (REFERENCE_FOLDER.test(path)) return use === 'read' && form === 'prose';
    return RESOURCE_FOLDER.test(path) && fitsIn && (use === 'run' || use === 'read');
  }

  private isSurelyOwnScript(reading: Reading): boolean {
    const { file, use, path, anchor, form } = reading.reference;
    if (use !== 'run' || file !== this.skill.entry.path || !SCRIPT_FILE.test(path) || path.startsWith('../'))
      return false;
    // A script in another language may be the source that this one is built from.
    if (path.endsWith('js') && this.locator.namesakes(path).some((own) => own.endsWith('ts'))) return false;
    if (anchor === 'skill' || anchor === 'installed') return true;
    if (anchor === 'plugin' || this.hasClonedBefore(reading.reference) || this.isAboutSkills()) return false;
    if (this.locator.inTrueCase(reading.reference) !== null) return true;
    if (!SCRIPT_FOLDER.test(path)) return false;
    if (saysBundled(reading.sentence) || this.isDeclared(path)) return true;
    if (isProjectSkill(this.skill.path) || PROJECT_CHORE.test(nameOf(path))) return false;
    const signs = [
      this.hasNamesake(path),
      this.neighboursResolve(placeOf(reading)),
      this.lacksReferences(),
      this.sharesWordWithSkill(path),
      (this.byPath.get(path) ?? []).length > 1,
    ];
    return form === 'command' && signs.filter(Boolean).length >= 2;
  }

  /** Whether the skill lists the file among its own, or calls it bundled. */
  private readonly isDeclared = memoize((path: string) => {
    const all = [...(this.byPath.get(path) ?? []), ...(this.byPath.get(nameOf(path)) ?? [])];
    return all.some(({ reference, mention, sentence }) => {
      if (reference.file !== this.skill.entry.path || reference.excuse !== null) return false;
      const isListed = reference.form !== 'command' && isEntry(sentence) && isUnderInventory(mention);
      return isListed || saysBundled(sentence) || reference.anchor === 'skill' || reference.anchor === 'installed';
    });
  });

  /** Whether at least half of the files that are named in the same place are the skill's own. */
  private readonly neighboursResolve = memoize((place: string) => {
    const references = (this.byPlace.get(place) ?? []).map(({ reference }) => reference);
    const own = references.filter(({ target }) => target !== null && this.skill.files.has(target));
    const lost = references.filter(({ target, excuse }) => target === null && excuse === null);
    const count = (some: readonly Reference[]): number => new Set(some.map(({ path }) => path)).size;
    return own.length > 0 && count(own) >= count(lost);
  });

  /** A skill that was copied without its folders lacks documents as well as scripts. */
  private readonly lacksReferences = once(() =>
    this.readings.some(({ reference: { file, path, target, use, excuse } }) => {
      return (
        file === this.skill.entry.path &&
        target === null &&
        excuse === null &&
        use === 'read' &&
        REFERENCE_FOLDER.test(path)
      );
    }),
  );

  /** A skill on writing skills names many files that only its examples have. */
  private readonly isAboutSkills = once(() => {
    const { name, description } = this.skill.frontmatter;
    return /skill/i.test(name ?? '') && ABOUT_SKILLS.test(description?.slice(0, 1024) ?? '');
  });

  private readonly firstCloneLine = once(() =>
    this.skill.body.lines.findIndex((line) => FETCHES_CODE.test(line) && !/skills?\b/i.test(line)),
  );

  private hasClonedBefore({ line }: Reference): boolean {
    return this.firstCloneLine() >= 0 && this.firstCloneLine() < line;
  }

  private hasNamesake(path: string): boolean {
    return this.locator.namesakes(path).some((own) => nameOf(own) === nameOf(path));
  }

  private sharesWordWithSkill(path: string): boolean {
    const skillWords = (this.skill.frontmatter.name ?? '').toLowerCase().split(/[^a-z]+/);
    return skillWords.some((word) => word.length > 3 && nameOf(path).toLowerCase().includes(word));
  }
}

function once<Value>(compute: () => Value): () => Value {
  const remembered = memoize(compute);
  return () => remembered(undefined);
}

function topFolder(path: string): string {
  return path.slice(0, path.indexOf('/') + 1);
}

/** A path's neighbours are those in the same top folder of a document, or for a bare name those in the same section. */
function placeOf({ reference, mention }: Reading): string {
  return `${reference.file}\0${topFolder(reference.path) || `#${mention.block?.headings.at(-1)?.text.slice(0, 200) ?? ''}`}`;
}
