import { flatMap, memoize } from '../../common/collections.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { Skill } from '../skill.js';
import { Evidence } from './evidence.js';
import { isSampleDocument } from './file-kinds.js';
import { Locator, type Sought } from './locate.js';
import { findMentions, isSample } from './mentions.js';
import type { PathContext } from './origin.js';
import { concernFinder } from './own-concerns.js';
import { mayBeMissing, weigh } from './ownership.js';
import { read, type Reading } from './reading.js';
import type { Reference } from './reference.js';

/** What is known of a path before the words around it are read. */
export type Located = Pick<Reference, keyof Sought | 'fragment' | 'target' | 'direct'>;

/**
 * The paths in a skill's documents, with what each names and whether the skill should have shipped it. Most of a
 * skill's text is about other projects' files, so a document is parsed only when an answer depends on it.
 */
export class References {
  private readonly names: readonly string[];
  private readonly locator: Locator;
  private readonly evidence: Evidence;
  /** The entry, and the other documents in which a path may be at fault. Never a template or an example. */
  private readonly concerned: readonly MarkdownDocument[];
  private everyOne: readonly Reference[] | undefined;

  constructor(private readonly skill: Omit<Skill, 'references'>) {
    this.names = [skill.folderName, skill.frontmatter.name].filter((name) => name !== null);
    this.locator = new Locator(skill);
    const others = skill.documents.slice(1).filter(({ file }) => !isSampleDocument(file));
    this.concerned = [skill.body, ...(others.length === 0 ? [] : others.filter(concernFinder(skill, this.names)))];
    this.evidence = new Evidence(skill, this.names, this.locator, this.concerned, this.readingsIn);
  }

  /** Reads every document. A comparison needs that, since any path may have led somewhere on the base. */
  all(): readonly Reference[] {
    return (this.everyOne ??= this.weighAll(this.skill.documents, () => true));
  }

  /** Those that lead nowhere, and that the skill should have shipped. */
  missing(): readonly Reference[] {
    const suspects = this.weighAll(this.concerned, (reading) => mayBeMissing(reading, this.evidence));
    return suspects.filter(({ missing }) => missing !== null);
  }

  /** Those that `isWanted` accepts, of the documents in which a path may be at fault. */
  where(isWanted: (path: Located) => boolean): Reference[] {
    return this.weighAll(this.concerned, isWanted);
  }

  /** What the paths of a document lead to. None for one whose paths are all plain, which a search for names finds. */
  targetsIn(file: string): readonly Pick<Reference, 'line' | 'target'>[] {
    const document = this.evidence.concerned.get(file);
    return document ? this.readingsIn(document) : [];
  }

  private weighAll(documents: readonly MarkdownDocument[], isWanted: (reading: Reading) => boolean): Reference[] {
    const wanted = flatMap(documents, (document) => this.readingsIn(document).filter(isWanted));
    return wanted.map((reading) => weigh(reading, this.evidence));
  }

  private readonly readingsIn = memoize((document: MarkdownDocument): readonly Reading[] => {
    const { names, locator, skill } = this;
    const isEntry = document === skill.body;
    const context: PathContext = { documents: isEntry ? [document] : [document, skill.body], names, locator };
    return findMentions(document, (block) => isEntry || !isSample(block))
      .map((mention) => read(mention, context))
      .filter((reading) => reading !== null);
  });
}
