import { memoize, once } from '../../common/collections.js';
import { parseFrontmatter } from '../header/frontmatter.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { SkillFiles } from '../read-files.js';
import type { WordRole } from './commands.js';
import {
  DOCUMENT_FILE,
  GENERATED_PATH,
  HOME_FOLDER,
  isPlaceholder,
  isSampleDocument,
  KNOWN_FILE,
  RESOURCE_FOLDER,
  SCRIPT_FOLDER,
  STATE_FILE,
} from './file-kinds.js';
import { Locator } from './locate.js';
import { findHookMentions, findMentions, isSample, type PathMention } from './mentions.js';
import type { AnchorKind, IgnoreReason, MentionForm, ParsedPath, PathUse, Reference } from './reference.js';
import { isCaption, isEntry, isHistory, isInInventory, isListedAsMade, isPlanned } from './sections.js';
import { type AnchorStatus, isAnchoredHere, parsePath, type PathContext, resolveAnchor } from './paths.js';
import { beforeLink, ignoreReasonIn, mayFail, type Sentence, sentenceOf, useIn } from './wording.js';

/** The entry, then every other Markdown file. */
export type Documents = readonly [MarkdownDocument, ...MarkdownDocument[]];

/** The paths in a skill's documents, and the file that each one leads to. */
export class References {
  /** The names under which the skill may be installed. */
  readonly names: readonly string[];
  readonly locator: Locator;
  private readonly documents: ReadonlyMap<string, MarkdownDocument>;
  private readonly entry: MarkdownDocument;
  private readonly entryText: string;

  constructor(skill: SkillFiles, declaredName: string | null, documents: Documents) {
    this.names = [skill.folderName, declaredName].filter((name) => name !== null);
    this.locator = new Locator(skill);
    this.documents = new Map(documents.map((document) => [document.file, document]));
    this.entry = documents[0];
    this.entryText = skill.entry?.text ?? '';
  }

  readonly all = once((): readonly ReferenceInContext[] =>
    [...this.documents.keys()].flatMap((file) => this.inDocument(file)),
  );

  /** Leaves out templates and examples, whose paths are meant for the place that they are copied to. */
  readonly inInstructions = once((): readonly ReferenceInContext[] =>
    [...this.documents.keys()].flatMap((file) => (isSampleDocument(file) ? [] : this.inDocument(file))),
  );

  /** The references in one document. Code in a language other than shell counts only in the entry. */
  readonly inDocument = memoize((file: string): readonly ReferenceInContext[] => {
    const { names, locator, entry } = this;
    const document = this.documents.get(file);
    if (!document) return [];
    const inEntry = document === entry;
    const context: PathContext = { documents: inEntry ? [entry] : [document, entry], names, locator };
    const inHooks = inEntry ? findHookMentions(parseFrontmatter(this.entryText), entry.lines) : [];
    return [...inHooks, ...findMentions(document.parsed)]
      .filter(({ block }) => inEntry || block === null || !isSample(block))
      .flatMap((mention) => readReference(mention, context) ?? []);
  });
}

const USE_OF_ROLE: Record<WordRole, PathUse> = {
  program: 'run',
  script: 'run',
  module: 'run',
  read: 'read',
  write: 'write',
  test: 'mention',
  enter: 'mention',
  text: 'mention',
};

/** A reference with the text around it. Most paths lead to a file, so that text is read only on demand. */
export class ReferenceInContext implements Reference {
  readonly line: number;
  readonly written: string;
  readonly form: MentionForm;
  readonly anchor: AnchorKind;
  readonly prefix: string;
  readonly path: string;
  readonly fragment: string | null;
  readonly target: string | null;
  readonly opaque: boolean;
  private readonly known: { sentence?: Sentence; use?: PathUse; ignoreReason?: IgnoreReason | null } = {};

  constructor(
    readonly file: string,
    readonly mention: PathMention,
    readonly anchorStatus: AnchorStatus,
    parsed: ParsedPath,
    location: Pick<Reference, 'target' | 'opaque'>,
  ) {
    ({ line: this.line, written: this.written, form: this.form } = mention);
    ({ anchor: this.anchor, prefix: this.prefix, path: this.path, fragment: this.fragment } = parsed);
    ({ target: this.target, opaque: this.opaque } = location);
  }

  get sentence(): Sentence {
    return (this.known.sentence ??= sentenceOf(this.mention));
  }

  get use(): PathUse {
    return (this.known.use ??= useOf(this));
  }

  get ignoreReason(): IgnoreReason | null {
    if (this.known.ignoreReason === undefined) this.known.ignoreReason = ignoreReasonOf(this);
    return this.known.ignoreReason;
  }

  get direct(): boolean {
    const { role } = this.mention;
    return role === 'program' || (role === null && this.written.startsWith('./') && this.use === 'run');
  }
}

/** Null for a word that names no file. */
function readReference(mention: PathMention, context: PathContext): ReferenceInContext | null {
  const { form, role } = mention;
  const { documents, names, locator } = context;
  const [{ file }] = documents;
  const asWritten = parsePath(mention, names);
  if (!namesFile(asWritten, mention)) return null;

  const { parsed, anchorStatus } = resolveAnchor(asWritten, mention, context);
  const { anchor, prefix, path } = parsed;
  let location = locator.locate({ anchor, prefix, path, file, form });
  if (role === 'module' && location.target === null) {
    // A module may also be a package's folder, and outside `scripts` it may be an installed one.
    location = locator.locate({ anchor, prefix, path: path.replace(/\.py$/, '/'), file, form });
    if (location.target === null && !SCRIPT_FOLDER.test(path)) return null;
  }
  return new ReferenceInContext(file, mention, anchorStatus, parsed, location);
}

/** Most words with a slash are not paths: "and/or", a package, a route. */
function namesFile({ anchor, prefix, path }: ParsedPath, { form, role }: PathMention): boolean {
  if (form === 'link' || role === 'program' || role === 'script' || KNOWN_FILE.test(path)) return true;
  if (anchor === 'elsewhere') return HOME_FOLDER.test(`${prefix}/${path}`);
  return anchor !== 'none' || RESOURCE_FOLDER.test(path) || path.endsWith('/');
}

function useOf(reference: ReferenceInContext): PathUse {
  const { mention, path } = reference;
  const { form, role } = mention;
  if (form === 'link')
    return STATE_FILE.test(path) && useIn(beforeLink(reference.sentence), path) === 'write' ? 'write' : 'read';
  if (form === 'sample') return 'mention';
  if (role !== null) return USE_OF_ROLE[role];
  const { sentence } = reference;
  const use = useIn(sentence, path);
  // In a code block, only a command runs a file. A comment there only mentions it.
  if (use === 'run' && form !== 'prose') return 'mention';
  // Listing a document means offering it for reading, since it has no other use.
  if (use !== 'mention' || form !== 'prose' || !DOCUMENT_FILE.test(path)) return use;
  const isOffered = path.includes('/') ? isEntry(mention, sentence) : isInInventory(mention, sentence);
  return isOffered ? 'read' : use;
}

function ignoreReasonOf({
  mention,
  sentence,
  path,
  anchor,
  anchorStatus,
  use,
}: ReferenceInContext): IgnoreReason | null {
  if (anchorStatus === 'away') return 'foreign';
  if (use === 'write' || GENERATED_PATH.test(path) || isCaption(mention) || isListedAsMade(mention)) return 'output';
  if (mention.role === 'test' || (mention.form === 'command' && mayFail(sentence, use))) return 'optional';
  // A block that opens with `#!` is a script for the user to keep, so its relative paths are the user's.
  const isUsersScript = anchor === 'none' && mention.block?.text.startsWith('#!') === true;
  if (mention.form === 'sample' || isUsersScript) return 'illustration';
  if (isPlanned(mention) || isHistory(mention)) return 'withdrawn';
  const ignoreReason = ignoreReasonIn(sentence, mention);
  if (ignoreReason !== null && !(ignoreReason === 'foreign' && isAnchoredHere({ anchor }))) return ignoreReason;
  return isPlaceholder(path, mention.form === 'link') ? 'placeholder' : null;
}
