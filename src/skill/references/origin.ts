// Where a path starts from, given the `cd` and the assignments before it.
import { posix } from 'node:path';
import type { MarkdownDocument } from '../markdown/document.js';
import { RESOURCE_FOLDER, SCRIPT_FOLDER, topFolder } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { Mention } from './mentions.js';
import type { Spelling } from './reference.js';
import { isAnchoredHere, spell, spellFolder } from './spelling.js';
import { ANY_FOLDER, expand, type Expansion } from './variables.js';
import type { WorkingFolder } from './working-folder.js';

/**
 * How far a path's anchor can be trusted. It is `written` with the path, or `inherited` from a `cd`. A `doubtful` one
 * says where to look, but not that the file is the skill's. An `unclaimed` one is a variable that holds another
 * skill's folder, or one that the caller gives. A path is `away` after a `cd` that left the skill.
 */
export type Footing = 'written' | 'inherited' | 'doubtful' | 'unclaimed' | 'away';

export interface Origin {
  readonly spelling: Spelling;
  readonly footing: Footing;
}

export interface PathContext {
  /** The mention's own document, and then the entry if that is another. */
  readonly documents: readonly [MarkdownDocument, ...MarkdownDocument[]];
  /** Those under which the skill may be installed. */
  readonly names: readonly string[];
  readonly locator: Locator;
}

const NAMED_SKILL = /skills[/\\]([\w$*]+(?:[.-]+[\w$*]+)*)|(?<!path)[/\\]([\w.-]+)[/\\]SKILL\.md/g;
const ARGUMENT = /^\$\{?(?:[1-9@]|ARGUMENTS)/;
const PLAIN_PATH = /^[\w./-]*$/;
const POINTS_AT_ITSELF =
  /\$\{?0|BASH_SOURCE|PSScriptRoot|\bthis[ _-](?:skill|file|folder|directory)|containing\W+(?:path\/to\/)?SKILL\.md/i;

export function originOf(asWritten: Spelling, mention: Mention, context: PathContext): Origin {
  const { anchor, prefix } = asWritten;
  // A shell looks for a program without a slash on `PATH`, and not in the folder.
  const isOnPath = mention.role === 'program' && !/[/\\]/.test(mention.written);
  if (anchor === 'none' && mention.entered && !isOnPath)
    return afterChangeOfFolder(asWritten, mention, mention.entered, context);
  const isVariable = (anchor === 'skill' || anchor === 'elsewhere') && prefix.startsWith('$');
  const expansion = isVariable ? expand(prefix, mention.line, context.documents) : null;
  return expansion ? afterAssignment(asWritten, expansion, context) : { spelling: asWritten, footing: 'written' };
}

function afterChangeOfFolder(
  asWritten: Spelling,
  { role }: Mention,
  { written, isInDoubt }: WorkingFolder,
  { names, locator }: PathContext,
): Origin {
  const folder = spellFolder(written, names);
  if (!isAnchoredHere(folder) && !(folder.anchor === 'none' && locator.hasFolder(folder.path)))
    return { spelling: asWritten, footing: 'away' };
  const within = startsOver(posix.normalize(asWritten.path), folder.path, role === null || isInDoubt, locator)
    ? ''
    : folder.path;
  const spelling = { ...folder, path: posix.join(within, asWritten.path) };
  const isSure = !isInDoubt && isPlaceForOwnFiles(topFolder(asWritten.path), within, locator);
  return { spelling, footing: isSure ? 'inherited' : 'doubtful' };
}

/** One block often holds comments and several examples, whose paths start from the skill's folder whatever `cd` came before. */
function startsOver(path: string, entered: string, isLoose: boolean, locator: Locator): boolean {
  const fitsOnlyRoot = (part: string): boolean => locator.has(part) && !locator.has(posix.join(entered, part));
  const top = topFolder(path);
  // A command that names a bare file does mean the folder that it runs in.
  if (top === '') return isLoose && fitsOnlyRoot(path);
  return fitsOnlyRoot(path) || ((isLoose || path.startsWith(entered)) && fitsOnlyRoot(top));
}

function afterAssignment(asWritten: Spelling, { value, isContested }: Expansion, context: PathContext): Origin {
  const { names, locator } = context;
  const { anchor, path } = asWritten;
  const expanded = spell({ written: `${value.replace(/[/\\]$/, '')}/${path}`, form: 'command', role: null }, names);
  const folder = expanded.path.slice(0, expanded.path.length - path.length);
  const leadsHere = isAnchoredHere(expanded) && expanded.path.endsWith(path) && PLAIN_PATH.test(folder);
  const within: Spelling = { ...asWritten, anchor: 'skill', path: posix.join(leadsHere ? folder : '', path) };
  const isSure = leadsHere && isPlaceForOwnFiles(folder, '', locator);
  const named = Array.from(value.matchAll(NAMED_SKILL), ([, below, above = '']) => below ?? above);
  const namesThisSkill = named.some((name) => names.includes(name));

  if (anchor !== 'skill') {
    // Other variables as often name a clone, a place for results, or the tool that the skill is named after.
    const isOwn = (namesThisSkill || expanded.anchor === 'skill') && SCRIPT_FOLDER.test(within.path);
    if (!isOwn) return { spelling: asWritten, footing: 'written' };
    return { spelling: within, footing: isSure && !isContested ? 'written' : 'doubtful' };
  }
  if (leadsHere) {
    // The assignment may stand in a comment, or hold for one command only.
    const isOverruled = locator.has(path) && !locator.has(within.path);
    return { spelling: isOverruled ? asWritten : within, footing: isSure ? 'written' : 'doubtful' };
  }
  const meansItself =
    POINTS_AT_ITSELF.test(value) || value.split(/[^\w.-]|\.(?!\w)/).some((word) => names.includes(word));
  const mayBeAnother = !namesThisSkill && (named.length > 0 || value.includes(ANY_FOLDER) || ARGUMENT.test(value));
  if (mayBeAnother) return { spelling: asWritten, footing: meansItself ? 'doubtful' : 'unclaimed' };
  // A value that is worked out at run time may be any of the skill's folders.
  if (!RESOURCE_FOLDER.test(path))
    return { spelling: { ...asWritten, anchor: 'none', prefix: '' }, footing: 'written' };
  return { spelling: asWritten, footing: meansItself ? 'written' : 'doubtful' };
}

/** A folder that the skill neither has nor would be expected to have is likelier to be made by a command. */
function isPlaceForOwnFiles(folder: string, within: string, locator: Locator): boolean {
  return folder === '' || RESOURCE_FOLDER.test(folder) || locator.hasFolder(posix.join(within, folder));
}
