import { posix } from 'node:path';
import ignore from 'ignore';
import { groupBy, memoize, once } from '../../common/collections.js';
import { nameOf } from '../../tree/tree.js';
import type { Skill } from '../../skill/skill.js';
import { KNOWN_FILE, REFERENCE_FOLDER, topFolder } from '../../skill/references/file-kinds.js';
import type { Locator } from '../../skill/references/locate.js';
import { MadeFiles } from './made-files.js';
import type { PathMention } from '../../skill/references/mentions.js';
import type { Reference } from '../../skill/references/reference.js';
import type { ReferenceInContext } from '../../skill/references/references.js';
import { isInInventory } from '../../skill/references/sections.js';
import { promisesScript, saysBundled, startsInProject } from '../../skill/references/wording.js';

/** Lines of a `.gitignore` past these limits are skipped, because matching them could take very long. */
const MAX_GITIGNORE_LINES = 1000;
const MAX_GLOBSTARS = 2;

const EXTENSION_KIND = /skill|plugin|hook|command/i;
const MAKES_EXTENSIONS =
  /\b(?:creat|writ|author|build|design|develop|review|audit|improv|scaffold)\w*(?: [\w,"-]+){0,3} (?:skill|plugin|hook|slash command)s?\b|(?:创建|编写|生成).{0,6}(?:技能|skill)/i;
const SKILL_UNDER_REVIEW =
  /\bskill (?:(?:under|being|to) (?:review|test|audit)\w*|(?:that )?you(?: are|'re) \w+ing)\b|\btarget skill\b/i;
const GETS_OTHER_CODE = /\b(?:git clone|gh repo clone|degit|npx create-|npm create)\b/;
const CHANGES_FOLDER = /(?:^\s*(?:\$ )?|&& |`)(?:cd|pushd) /;

/** What the rest of a skill says about a path that leads nowhere. Each answer is computed once. */
export class PathEvidence {
  readonly locator: Locator;

  constructor(readonly skill: Skill) {
    this.locator = skill.references.locator;
  }

  private readonly inEntry = (): readonly ReferenceInContext[] =>
    this.skill.references.inDocument(this.skill.body.file);
  private readonly inEntryByPath = once(() => groupBy(this.inEntry(), ({ path }) => path));
  private readonly inEntryByName = once(() => groupBy(this.inEntry(), ({ path }) => nameOf(path)));
  private readonly byPath = once(() => groupBy(this.skill.references.all(), ({ path }) => path));
  private readonly byName = once(() => groupBy(this.skill.references.all(), ({ path }) => nameOf(path)));
  private readonly named = (name: string): readonly ReferenceInContext[] => this.byName().get(name) ?? [];
  private readonly placesIn = memoize((file: string) => groupBy(this.skill.references.inDocument(file), placeOf));
  private readonly topFolders = once(() => new Set([...this.skill.files.keys()].map(topFolder)));

  /** If one sentence says that a file is an output or optional, that applies to every mention of the file. */
  readonly ignoreReasonElsewhere = memoize((path: string) => sharedIgnoreReason(this.byPath().get(path) ?? []));

  /** The same, for a file of that name in any folder. */
  readonly ignoreReasonForName = memoize((name: string) => sharedIgnoreReason(this.named(name)));

  isRepeated(path: string): boolean {
    return this.named(nameOf(path)).length > 1;
  }

  shipsFolderOf(path: string): boolean {
    return this.topFolders().has(topFolder(path));
  }

  shipsFileOfSameName(path: string): boolean {
    return this.locator.filesNamedLike(path).some((own) => nameOf(own) === nameOf(path));
  }

  isNamedAfterSkill(path: string): boolean {
    const words = (this.skill.frontmatter.name ?? '')
      .slice(0, 64)
      .toLowerCase()
      .split(/[^a-z]+/);
    return words.some((word) => word.length > 3 && nameOf(path).toLowerCase().includes(word));
  }

  /** Whether the entry lists a file of this name among the skill's own, calls it bundled, links or anchors it. */
  readonly isDeclared = memoize((name: string) =>
    (this.inEntryByName().get(name) ?? []).some(({ mention, sentence, ignoreReason, anchor, form, anchorStatus }) => {
      if (ignoreReason !== null) return false;
      const isAnchored = anchor === 'skill' && (anchorStatus === 'written' || anchorStatus === 'inherited');
      return isInInventory(mention, sentence) || saysBundled(sentence) || isAnchored || form === 'link';
    }),
  );

  /** Whether at least half of the files that are named in the same place were found. */
  fitsIn(reference: ReferenceInContext): boolean {
    return this.mostResolve(this.placesIn(reference.file).get(placeOf(reference)));
  }

  private readonly mostResolve = memoize((neighbours: readonly ReferenceInContext[] = []) => {
    const files = neighbours.filter(({ path }) => KNOWN_FILE.test(path));
    const found = files.filter(
      ({ target, anchor }) => target !== null && (anchor === 'plugin' || this.skill.files.has(target)),
    );
    const lost = (): ReferenceInContext[] => files.filter((one) => one.target === null && one.ignoreReason === null);
    const count = (some: readonly ReferenceInContext[]): number => new Set(some.map(({ path }) => path)).size;
    return found.length > 0 && count(found) >= count(lost());
  });

  /** Whether the mention's section speaks of something bundled to run, in a skill that ships no script at all. */
  isPromised({ block }: PathMention): boolean {
    return block !== null && this.skill.scripts.length === 0 && this.promisingSections().has(block.headings);
  }

  private readonly promisingSections = once(() => {
    const promises = this.skill.body.blocks.filter(({ kind, text }) => kind !== 'code' && promisesScript(text));
    return new Set(promises.map(({ headings }) => headings));
  });

  /** A skill that was copied without its folders is missing documents as well as scripts. */
  readonly hasMissingDocuments = once(() =>
    this.inEntry().some(
      (one) =>
        one.target === null && REFERENCE_FOLDER.test(one.path) && one.use === 'read' && one.ignoreReason === null,
    ),
  );

  /** A skill about writing skills or plugins names many files that exist only in its examples. */
  readonly teachesSkills = once(() => {
    const { name, description } = this.skill.frontmatter;
    return EXTENSION_KIND.test(name ?? '') && MAKES_EXTENSIONS.test(description?.slice(0, 1024) ?? '');
  });

  /** If the text is about a skill that the user provides, a placeholder such as `<skill-path>` may mean that skill. */
  reviewsOtherSkill({ prefix }: ReferenceInContext): boolean {
    return /^[<$]/.test(prefix) && !/this|claude/i.test(prefix) && this.namesSkillUnderReview();
  }

  private readonly namesSkillUnderReview = once(() => SKILL_UNDER_REVIEW.test(this.skill.body.text));

  /** After a clone, relative paths are likely to be the clone's. */
  hasClonedBefore(line: number): boolean {
    return this.firstLineWith(GETS_OTHER_CODE) < line;
  }

  hasChangedFolderBefore(line: number): boolean {
    return this.firstLineWith(CHANGES_FOLDER) < line;
  }

  /** Whether the entry runs this path from the user's project, by what it says there or by a `cd` further up. */
  readonly isRunElsewhere = memoize((path: string) =>
    (this.inEntryByPath().get(path) ?? []).some(({ use, anchor, line, ignoreReason, sentence }) => {
      if (use !== 'run' || anchor !== 'none') return false;
      return ignoreReason === 'foreign' || startsInProject(sentence) || this.hasChangedFolderBefore(line);
    }),
  );

  readonly madeFiles = once(() => new MadeFiles(this.skill, this.skill.references.names, this.locator));

  /** Commands that install or enter the skill itself do not count. */
  private readonly firstLineWith = memoize((command: RegExp) => {
    const index = this.skill.body.lines.findIndex((line) => command.test(line) && !/skill|basedir/i.test(line));
    return index < 0 ? Infinity : index + 1;
  });

  /** Whether the skill's own `.gitignore` covers the path. */
  isIgnored(path: string): boolean {
    const normalized = posix.normalize(path);
    return ignore.isPathValid(normalized) && this.gitignore().ignores(normalized);
  }

  private readonly gitignore = once(() => {
    const lines = this.skill.files.get('.gitignore')?.text?.split('\n', MAX_GITIGNORE_LINES) ?? [];
    return ignore({ ignorecase: false }).add(lines.filter((line) => line.split('**').length - 1 <= MAX_GLOBSTARS));
  });
}

function sharedIgnoreReason(references: readonly ReferenceInContext[]): Reference['ignoreReason'] {
  const reasons = references.map(({ ignoreReason }) => ignoreReason);
  return reasons.find((ignoreReason) => ignoreReason === 'output' || ignoreReason === 'optional') ?? null;
}

/** A path's neighbours are those in its document with the same top folder, or for a bare name those in its section. */
function placeOf({ path, mention }: ReferenceInContext): string {
  const section = mention.block?.headings.at(-1)?.text.slice(0, 200) ?? '';
  return topFolder(path) || `#${section}`;
}
