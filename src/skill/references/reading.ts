import type { Role } from './commands.js';
import {
  DOCUMENT_FILE,
  GENERATED_PATH,
  isPlaceholder,
  KNOWN_FILE,
  RESOURCE_FOLDER,
  SCRIPT_FOLDER,
} from './file-kinds.js';
import type { Location } from './locate.js';
import type { Mention } from './mentions.js';
import { type Footing, originOf, type PathContext } from './origin.js';
import type { AnchorKind, Excuse, Form, Reference, Spelling, Use } from './reference.js';
import { isCaption, isEntry, isHistory, isInInventory, isPlanned } from './sections.js';
import { isAnchoredHere, spell } from './spelling.js';
import { excuseIn, type Sentence, sentenceOf, useIn } from './wording.js';

const USE_OF_ROLE: Record<Role, Use> = {
  program: 'run',
  script: 'run',
  module: 'run',
  read: 'read',
  write: 'write',
  test: 'mention',
  enter: 'mention',
  text: 'mention',
};

/** A path, and what its own sentence or command says of it. Few paths raise a question, so the words are read when asked. */
export class Reading implements Omit<Reference, 'making' | 'missing'> {
  readonly line: number;
  readonly written: string;
  readonly form: Form;
  readonly anchor: AnchorKind;
  readonly prefix: string;
  readonly path: string;
  readonly fragment: string | null;
  readonly target: string | null;
  readonly opaque: boolean;
  private knownSentence: Sentence | undefined;
  private knownUse: Use | undefined;
  private knownExcuse: Excuse | null | undefined;

  constructor(
    readonly file: string,
    readonly mention: Mention,
    spelling: Spelling,
    location: Location,
    readonly footing: Footing,
  ) {
    ({ line: this.line, written: this.written, form: this.form } = mention);
    ({ anchor: this.anchor, prefix: this.prefix, path: this.path, fragment: this.fragment } = spelling);
    ({ target: this.target, opaque: this.opaque } = location);
  }

  get sentence(): Sentence {
    return (this.knownSentence ??= sentenceOf(this.mention));
  }

  get use(): Use {
    return (this.knownUse ??= useOf(this));
  }

  get excuse(): Excuse | null {
    if (this.knownExcuse === undefined) this.knownExcuse = this.footing === 'away' ? 'foreign' : excuseOf(this);
    return this.knownExcuse;
  }

  get direct(): boolean {
    const { role } = this.mention;
    return role === 'program' || (role === null && this.written.startsWith('./') && this.use === 'run');
  }
}

/** Null for a word that names no file. */
export function read(mention: Mention, context: PathContext): Reading | null {
  const { form, role } = mention;
  const { documents, names, locator } = context;
  const [{ file }] = documents;
  const asWritten = spell(mention, names);
  if (!namesFile(asWritten, mention)) return null;

  const { spelling, footing } = originOf(asWritten, mention, context);
  const { anchor, prefix, path } = spelling;
  let location = locator.locate({ anchor, prefix, path, file, form });
  if (role === 'module' && location.target === null) {
    // A module may also be a package's folder, and outside `scripts` it may be an installed one.
    location = locator.locate({ anchor, prefix, path: path.replace(/\.py$/, '/'), file, form });
    if (location.target === null && !SCRIPT_FOLDER.test(path)) return null;
  }
  return new Reading(file, mention, spelling, location, footing);
}

/** Most words with a slash are not paths: "and/or", a package, a route. */
function namesFile({ anchor, path }: Spelling, { form, role }: Mention): boolean {
  if (form === 'link' || role === 'program' || role === 'script' || KNOWN_FILE.test(path)) return true;
  return anchor !== 'elsewhere' && (anchor !== 'none' || RESOURCE_FOLDER.test(path) || path.endsWith('/'));
}

function useOf(reading: Reading): Use {
  const { form, role } = reading.mention;
  if (form === 'link') return 'read';
  if (form === 'sample') return 'mention';
  if (role !== null) return USE_OF_ROLE[role];
  const { mention, sentence, path } = reading;
  const use = useIn(sentence, path);
  // Only a command runs anything in a block of code. The words of a comment there tell of it.
  if (use === 'run' && form !== 'prose') return 'mention';
  // A document has no other use, so to list one is to offer it for reading.
  if (use !== 'mention' || form !== 'prose' || !DOCUMENT_FILE.test(path)) return use;
  const isOffered = path.includes('/') ? isEntry(mention, sentence) : isInInventory(mention, sentence);
  return isOffered ? 'read' : use;
}

function excuseOf({ mention, sentence, path, anchor, use }: Reading): Excuse | null {
  if (use === 'write' || GENERATED_PATH.test(path) || isCaption(mention)) return 'output';
  if (mention.role === 'test') return 'optional';
  // A block that opens with `#!` is a script for the user to keep, so its relative paths are the user's.
  const isUsersScript = anchor === 'none' && mention.block?.text.startsWith('#!') === true;
  if (mention.form === 'sample' || isUsersScript) return 'illustration';
  if (isPlanned(mention) || isHistory(mention)) return 'withdrawn';
  const excuse = excuseIn(sentence, mention);
  if (excuse !== null && !(excuse === 'foreign' && isAnchoredHere({ anchor }))) return excuse;
  return isPlaceholder(path, mention.form === 'link') ? 'placeholder' : null;
}
