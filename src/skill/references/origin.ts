// Where a path starts from, given the `cd` and the assignments before it.
import { posix } from 'node:path';
import type { MarkdownDocument } from '../markdown/document.js';
import { RESOURCE_FOLDER, SCRIPT_FOLDER, topFolder } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { Mention } from './mentions.js';
import type { Spelling } from './reference.js';
import { spell } from './spelling.js';
import { ANY_FOLDER, valueOf } from './variables.js';
import type { WorkingFolder } from './working-folder.js';

/**
 * How far a path's anchor can be trusted. It is `written` with the path, or `inherited` from a `cd`. A `doubtful` one
 * says where to look, but not that the file is the skill's. An `unclaimed` one is a variable that was set to another
 * skill's folder. A path is `away` after a `cd` that left the skill.
 */
export type Footing = 'written' | 'inherited' | 'doubtful' | 'unclaimed' | 'away';

export interface Origin {
  readonly spelling: Spelling;
  readonly footing: Footing;
}

export interface Setting {
  /** The mention's own document, and then the entry if that is another. */
  readonly documents: readonly [MarkdownDocument, ...MarkdownDocument[]];
  /** Those under which the skill may be installed. */
  readonly names: readonly string[];
  readonly locator: Locator;
}

const NAMED_SKILL = /skills[/\\]([\w$*][^/\\]*)/;

export function originOf(asWritten: Spelling, mention: Mention, setting: Setting): Origin {
  const { anchor, prefix } = asWritten;
  if (anchor === 'none' && mention.entered) return afterChangeOfFolder(asWritten, mention, mention.entered, setting);
  const isVariable = (anchor === 'skill' || anchor === 'elsewhere') && prefix.startsWith('$');
  const value = isVariable ? valueOf(prefix, mention.line, setting.documents) : null;
  return value === null ? { spelling: asWritten, footing: 'written' } : afterAssignment(asWritten, value, setting);
}

function afterChangeOfFolder(
  asWritten: Spelling,
  { form, role }: Mention,
  { written, isInDoubt }: WorkingFolder,
  { names, locator }: Setting,
): Origin {
  const folder = spell({ written: `${written}/`, form, role: null }, names);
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

function afterAssignment(asWritten: Spelling, value: string, { names, locator }: Setting): Origin {
  const { anchor, path } = asWritten;
  const expanded = spell({ written: `${value.replace(/[/\\]$/, '')}/${path}`, form: 'command', role: null }, names);
  if (isAnchoredHere(expanded) && expanded.path.endsWith(path)) {
    const folder = expanded.path.slice(0, expanded.path.length - path.length);
    // Other variables name a place for a clone or for results as often as one for scripts.
    const isOwn = anchor === 'skill' || SCRIPT_FOLDER.test(expanded.path);
    const footing = isPlaceForOwnFiles(folder, '', locator) ? 'written' : 'doubtful';
    if (isOwn) return { spelling: { ...asWritten, anchor: 'skill', path: posix.join(folder, path) }, footing };
  }
  if (anchor !== 'skill') return { spelling: asWritten, footing: 'written' };

  const named = NAMED_SKILL.exec(value)?.[1];
  if (value === ANY_FOLDER || (named !== undefined && !names.includes(named)))
    return { spelling: asWritten, footing: 'unclaimed' };
  // A value that is worked out at run time may be any of the skill's folders.
  const spelling: Spelling = RESOURCE_FOLDER.test(path) ? asWritten : { ...asWritten, anchor: 'none', prefix: '' };
  return { spelling, footing: 'written' };
}

function isAnchoredHere({ anchor }: Spelling): boolean {
  return anchor === 'skill' || anchor === 'installed';
}

/** A folder that the skill neither has nor would be expected to have is likelier to be made by a command. */
function isPlaceForOwnFiles(folder: string, within: string, locator: Locator): boolean {
  return folder === '' || RESOURCE_FOLDER.test(folder) || locator.hasFolder(posix.join(within, folder));
}
