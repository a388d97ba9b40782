import { posix } from 'node:path';
import type { Block } from '../markdown/document.js';
import type { Skill } from '../skill.js';
import type { Role } from './commands.js';
import { Evidence, type Reading } from './evidence.js';
import {
  DOCUMENT_FILE,
  GENERATED_PATH,
  isPlaceholder,
  KNOWN_FILE,
  RESOURCE_FOLDER,
  SCRIPT_FOLDER,
} from './file-kinds.js';
import { Locator } from './locate.js';
import { findMentions, isSample, type Mention } from './mentions.js';
import { mayConcern } from './own-words.js';
import { weigh } from './ownership.js';
import type { Excuse, Reference, Spelling, Use } from './reference.js';
import { isCaption, isEntry, isHistory, isInInventory, isPlanned } from './sections.js';
import { spell } from './spelling.js';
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

/**
 * `own` passes over the blocks of other documents than the entry that cannot be about the skill's files. That is
 * enough for one side alone. A comparison needs `all`, since any path may have led somewhere on the base.
 */
export type PathScope = 'own' | 'all';

/** The paths in the skill's documents, with what each names and whether the skill should have shipped it. */
export function findReferences(skill: Omit<Skill, 'references'>, scope: PathScope): Reference[] {
  const locator = new Locator(skill);
  const names = [skill.folderName, skill.frontmatter.name].filter((name) => name !== null);
  const inEntry = findMentions(skill.body, () => true);
  const isInScope = scope === 'own' && skill.documents.length > 1 ? mayConcern(skill, inEntry) : (): boolean => true;
  const isWanted = (block: Block): boolean => !isSample(block) && isInScope(block.text);
  const readings = skill.documents.flatMap((document) =>
    (document === skill.body ? inEntry : findMentions(document, isWanted)).flatMap(
      (mention) => read(mention, document.file, names, locator) ?? [],
    ),
  );
  const evidence = new Evidence(skill, readings, locator);
  return readings.map((reading) => weigh(reading, evidence));
}

function read(mention: Mention, file: string, names: readonly string[], locator: Locator): Reading | null {
  const { written, form, role, line, entered } = mention;
  const asWritten = spell(mention, names);
  if (!namesFile(asWritten, mention)) return null;

  const folder =
    entered !== null && asWritten.anchor === 'none' ? spell({ written: `${entered}/`, form, role: null }, names) : null;
  const isInSkill = folder !== null && isOwnFolder(folder, locator);
  const spelling = isInSkill ? { ...folder, path: posix.join(folder.path, asWritten.path) } : asWritten;
  const { anchor, prefix, path, fragment } = spelling;
  let { target, opaque } = locator.locate({ anchor, prefix, path, file, form });
  if (role === 'module' && target === null) {
    // A module may also be a package's folder, and outside `scripts` it may be an installed one.
    ({ target, opaque } = locator.locate({ anchor, prefix, path: path.replace(/\.py$/, '/'), file, form }));
    if (target === null && !SCRIPT_FOLDER.test(path)) return null;
  }

  const sentence = sentenceOf(mention);
  const use = useOf(mention, sentence, path);
  const excuse = folder !== null && !isInSkill ? 'foreign' : excuseOf(mention, sentence, spelling, use);
  const direct = role === 'program' || (role === null && use === 'run' && written.startsWith('./'));
  return {
    reference: {
      file,
      line,
      written,
      anchor,
      prefix,
      path,
      fragment,
      target,
      opaque,
      use,
      form,
      direct,
      excuse,
      missing: null,
    },
    mention,
    sentence,
  };
}

/** Most words with a slash are not paths: "and/or", a package, a route. */
function namesFile({ anchor, path }: Spelling, { form, role }: Mention): boolean {
  if (form === 'link' || role === 'program' || role === 'script' || KNOWN_FILE.test(path)) return true;
  return anchor !== 'elsewhere' && (anchor !== 'none' || RESOURCE_FOLDER.test(path) || path.endsWith('/'));
}

function isOwnFolder({ anchor, path }: Spelling, locator: Locator): boolean {
  return anchor === 'skill' || anchor === 'installed' || (anchor === 'none' && locator.hasFolder(path));
}

function useOf(mention: Mention, sentence: Sentence, path: string): Use {
  const { form, role } = mention;
  if (form === 'link') return 'read';
  if (form === 'sample') return 'mention';
  if (role !== null) return USE_OF_ROLE[role];
  const use = useIn(sentence, path);
  // Only a command runs anything in a block of code. The words of a comment there tell of it.
  if (use === 'run' && form !== 'prose') return 'mention';
  // A document has no other use, so to list one is to offer it for reading.
  if (use !== 'mention' || form !== 'prose' || !DOCUMENT_FILE.test(path)) return use;
  const isOffered = path.includes('/') ? isEntry(mention, sentence) : isInInventory(mention, sentence);
  return isOffered ? 'read' : use;
}

function excuseOf(mention: Mention, sentence: Sentence, { path, anchor }: Spelling, use: Use): Excuse | null {
  if (use === 'write' || GENERATED_PATH.test(path) || isCaption(mention)) return 'output';
  if (mention.role === 'test') return 'optional';
  // A block that opens with `#!` is a script for the user to keep, so its relative paths are the user's.
  const isUsersScript = anchor === 'none' && mention.block?.text.startsWith('#!') === true;
  if (mention.form === 'sample' || isUsersScript) return 'illustration';
  if (isPlanned(mention) || isHistory(mention)) return 'withdrawn';
  const excuse = excuseIn(sentence, mention);
  const isAnchoredHere = anchor === 'skill' || anchor === 'installed';
  if (excuse !== null && !(excuse === 'foreign' && isAnchoredHere)) return excuse;
  return isPlaceholder(path, mention.form === 'link') ? 'placeholder' : null;
}
