import { posix } from 'node:path';
import { nameOf } from '../../tree/tree.js';
import type { MarkdownDocument } from '../markdown/document.js';
import type { Skill } from '../skill.js';
import {
  DOCUMENT_FILE,
  GENERATED_PATH,
  isPlaceholder,
  KNOWN_FILE,
  REFERENCE_FOLDER,
  RESOURCE_FOLDER,
} from './file-kinds.js';
import { Locator } from './locate.js';
import { findMentions, type Mention } from './mentions.js';
import { type Reading, weighMissing } from './ownership.js';
import type { Excuse, Reference, Spelling, Use } from './reference.js';
import { spell } from './spelling.js';
import { excuseIn, isEntry, type Sentence, sentenceOf, useIn } from './wording.js';

type Unreferenced = Omit<Skill, 'references'>;

const USE_OF_ROLE: Partial<Record<string, Use>> = {
  program: 'run',
  script: 'run',
  module: 'run',
  read: 'read',
  write: 'write',
};

/** Every path in the skill's documents, with what it names and whether the skill should have shipped it. */
export function findReferences(skill: Unreferenced): Reference[] {
  const locator = new Locator(skill);
  const names = [skill.folderName, skill.frontmatter.name].filter((name) => name !== null);
  const readings = skill.documents.flatMap((document) =>
    findMentions(document, document === skill.body).flatMap((mention) => read(mention, document, names, locator) ?? []),
  );
  return weighMissing(skill, readings, locator);
}

function read(
  mention: Mention,
  { file }: MarkdownDocument,
  names: readonly string[],
  locator: Locator,
): Reading | null {
  const { written, form, role, line, entered } = mention;
  const spelling = spell(mention, names);
  if (!namesFile(spelling, mention)) return null;

  const sought = { ...spelling, file, form };
  const folder =
    entered !== null && spelling.anchor === 'none'
      ? spell({ ...mention, role: null, written: `${entered}/` }, names)
      : null;
  const fromFolder = folder && locator.locate({ ...sought, ...folder, path: posix.join(folder.path, spelling.path) });
  const location = fromFolder?.target ? fromFolder : locator.locate(sought);
  const hasLeft = folder !== null && folder.anchor !== 'skill' && folder.anchor !== 'installed';

  const sentence = sentenceOf(mention);
  const use = useOf(mention, sentence, spelling.path);
  const excuse = hasLeft ? 'foreign' : excuseOf(mention, sentence, spelling, use);
  const direct = role === 'program';
  const reference = { ...spelling, ...location, file, line, written, use, form, direct, excuse, missing: null };
  return { reference, mention, sentence };
}

/** Most words with a slash are not paths: "and/or", a package, a route. */
function namesFile({ anchor, path }: Spelling, { form, role }: Mention): boolean {
  if (form === 'link' || KNOWN_FILE.test(path)) return true;
  if (anchor === 'elsewhere') return role === 'program' || role === 'script';
  return (
    anchor !== 'none' || RESOURCE_FOLDER.test(path) || path.endsWith('/') || role === 'program' || role === 'script'
  );
}

function useOf({ form, role }: Mention, sentence: Sentence, path: string): Use {
  if (form === 'link') return 'read';
  if (form === 'sample') return 'mention';
  if (role !== null) return USE_OF_ROLE[role] ?? 'mention';
  const use = useIn(sentence, path);
  // A document has no other use, so to list one is to offer it for reading.
  const isOffered =
    use === 'mention' &&
    form === 'prose' &&
    DOCUMENT_FILE.test(path) &&
    RESOURCE_FOLDER.test(path) &&
    isEntry(sentence);
  return isOffered ? 'read' : use;
}

function excuseOf(mention: Mention, sentence: Sentence, { path, anchor }: Spelling, use: Use): Excuse | null {
  if (use === 'write' || GENERATED_PATH.test(path)) return 'output';
  if (mention.role === 'test') return 'optional';
  if (mention.form === 'sample') return 'illustration';
  const excuse = excuseIn(sentence, mention, use);
  const isSurelyOwn =
    anchor === 'skill' || anchor === 'installed' || (REFERENCE_FOLDER.test(path) && nameOf(path) !== '');
  if (excuse !== null && !(excuse === 'foreign' && isSurelyOwn)) return excuse;
  return isPlaceholder(path) ? 'placeholder' : null;
}
