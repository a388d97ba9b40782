import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { MarkdownDocument } from '../markdown/document.js';
import type { WorkingFolder } from './commands.js';
import { RESOURCE_FOLDER, SCRIPT_FOLDER, topFolder } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { PathMention } from './mentions.js';
import type { AnchorKind, ParsedPath } from './reference.js';
import { ANY_FOLDER, expand, type ExpandedVariable } from './variables.js';

const VARIABLE = /^(?:[$%{<[]|[A-Z]+(?:_[A-Z]+)*_(?:DIR|ROOT|PATH|HOME)$)/;
const ABSOLUTE = /^(?:$|~|[A-Z]:$)/;
const LEADING_PLACEHOLDER = /^(?:<[^<>]+>|\{\{?[^{}]+\}\}?|\$\{[^{}]+\}|\/?path\/to\/(?:this[-_/])?skill(?=\/))/;
/** The words used in names for a skill's own folder. Any other word may name another skill. */
const FOLDER_WORD =
  /path|to|the|this|current|of|absolute|abs|claude|codex|agent|env|install(?:ed)?|base|dir(?:ectory)?|folder|root|home|location|本|当前|目录|路径|根|的|所在/g;

/** Parses a path as it is written. `names` are the names under which the skill may be installed. */
export function parsePath(
  { written, form, role }: Pick<PathMention, 'written' | 'form' | 'role'>,
  names: readonly string[],
): ParsedPath {
  if (role === 'module')
    return { anchor: 'none', prefix: '', path: `${written.replaceAll('.', '/')}.py`, fragment: null };
  const plain = written.replace(/\\(?=[_*()[\] ])|"/g, '').replaceAll('\\', '/');
  if (form !== 'link') return splitAnchor(plain, null, names);
  const [address = '', fragment] = plain.split('#');
  const path = unescape(address.replace(/\?.*|:\d+(?:-\d+)?$/, ''));
  return splitAnchor(path, fragment ? unescape(fragment) : null, names);
}

/** Parses a word of a command that names a folder. The path ends with a slash, or is empty for the anchor itself. */
export function parseFolderPath(word: string, names: readonly string[]): ParsedPath {
  return parsePath({ written: `${word.replace(/[/\\]$/, '')}/`, form: 'command', role: null }, names);
}

export function isAnchoredHere({ anchor }: Pick<ParsedPath, 'anchor'>): boolean {
  return anchor === 'skill' || anchor === 'installed';
}

function splitAnchor(text: string, fragment: string | null, names: readonly string[]): ParsedPath {
  if (!text.includes('/')) return { anchor: 'none', prefix: '', path: text, fragment };
  const split = (anchor: AnchorKind, prefix: string): ParsedPath => {
    return { anchor, prefix, path: text.slice(prefix.length + 1).replace(/^(?:\.\/)+/, ''), fragment };
  };
  const segments = text.split('/');
  const blank = LEADING_PLACEHOLDER.exec(text)?.[0];
  const first = blank && text[blank.length] === '/' ? blank : (segments[0] ?? '');
  const isVariable = first === blank || VARIABLE.test(first);
  if (isVariable && namesOwnFolder(first, names)) return split('skill', first);
  if (isVariable && /plugin[-_ ]?(?:root|dir)/i.test(first)) return split('plugin', first);

  const own = segments.findLastIndex((name, index) => {
    if (!names.includes(name) || index === segments.length - 1 || first === '..') return false;
    return /skills?$/i.test(segments[index - 1] ?? '') || RESOURCE_FOLDER.test(`${segments[index + 1] ?? ''}/`);
  });
  if (own >= 0 && !RESOURCE_FOLDER.test(text)) return split('installed', segments.slice(0, own + 1).join('/'));
  if (isVariable || ABSOLUTE.test(first)) return split('elsewhere', first);
  return { anchor: 'none', prefix: '', path: text.replace(/^(?:\.\/)+/, ''), fragment };
}

function namesOwnFolder(variable: string, names: readonly string[]): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, '');
  const name = letters(variable.replace(/:-.*/, ''));
  if (/^\{+base_?dir\}+$/i.test(variable)) return true;
  const rest = names.reduce((text, own) => text.replace(`${letters(own)}skill`, 'skill'), name);
  return /^(?:skill|技能)$/.test(rest.replace(FOLDER_WORD, '')) && !/^(?:skill|技能)$/.test(rest);
}

/**
 * How far a path's anchor can be trusted. It is `written` with the path, or `inherited` from a `cd`. An `uncertain`
 * anchor says where to look, but not that the file is the skill's. An `unclaimed` anchor is a variable that holds
 * another skill's folder, or that the caller sets. A path is `away` after a `cd` out of the skill.
 */
export type AnchorStatus = 'written' | 'inherited' | 'uncertain' | 'unclaimed' | 'away';

interface ResolvedPath {
  readonly parsed: ParsedPath;
  readonly anchorStatus: AnchorStatus;
}

export interface PathContext {
  /** The mention's own document, and then the entry if that is another. */
  readonly documents: readonly [MarkdownDocument, ...MarkdownDocument[]];
  /** The names under which the skill may be installed. */
  readonly names: readonly string[];
  readonly locator: Locator;
}

const NAMED_SKILL = /skills[/\\]([\w$*]+(?:[.-]+[\w$*]+)*)|(?<!path)[/\\]([\w.-]+)[/\\]SKILL\.md/g;
const ARGUMENT = /^\$\{?(?:[1-9@]|ARGUMENTS)/;
const PLAIN_PATH = /^[\w./-]*$/;
const POINTS_AT_ITSELF =
  /\$\{?0|BASH_SOURCE|PSScriptRoot|\bthis[ _-](?:skill|file|folder|directory)|containing\W+(?:path\/to\/)?SKILL\.md/i;

export function resolveAnchor(asWritten: ParsedPath, mention: PathMention, context: PathContext): ResolvedPath {
  const { anchor, prefix } = asWritten;
  // A shell looks for a program without a slash on `PATH`, and not in the folder.
  const isOnPath = mention.role === 'program' && !/[/\\]/.test(mention.written);
  if (anchor === 'none' && mention.entered && !isOnPath)
    return afterChangeOfFolder(asWritten, mention, mention.entered, context);
  const isVariable = (anchor === 'skill' || anchor === 'elsewhere') && prefix.startsWith('$');
  const expansion = isVariable ? expand(prefix, mention.line, context.documents) : null;
  return expansion ? afterAssignment(asWritten, expansion, context) : { parsed: asWritten, anchorStatus: 'written' };
}

function afterChangeOfFolder(
  asWritten: ParsedPath,
  { role }: PathMention,
  { written, isUncertain }: WorkingFolder,
  { names, locator }: PathContext,
): ResolvedPath {
  const folder = parseFolderPath(written, names);
  if (!isAnchoredHere(folder) && !(folder.anchor === 'none' && locator.hasFolder(folder.path)))
    return { parsed: asWritten, anchorStatus: 'away' };
  const within = startsOver(posix.normalize(asWritten.path), folder.path, role === null || isUncertain, locator)
    ? ''
    : folder.path;
  const parsed = { ...folder, path: posix.join(within, asWritten.path) };
  const isSure = !isUncertain && isPlaceForOwnFiles(topFolder(asWritten.path), within, locator);
  return { parsed, anchorStatus: isSure ? 'inherited' : 'uncertain' };
}

/** Whether the path starts from the skill's folder despite an earlier `cd`. One block often holds several examples. */
function startsOver(path: string, entered: string, isLoose: boolean, locator: Locator): boolean {
  const fitsOnlyRoot = (part: string): boolean => locator.has(part) && !locator.has(posix.join(entered, part));
  const top = topFolder(path);
  // A command that names a bare file does mean the folder that it runs in.
  if (top === '') return isLoose && fitsOnlyRoot(path);
  return fitsOnlyRoot(path) || ((isLoose || path.startsWith(entered)) && fitsOnlyRoot(top));
}

function afterAssignment(
  asWritten: ParsedPath,
  { value, isAmbiguous }: ExpandedVariable,
  context: PathContext,
): ResolvedPath {
  const { names, locator } = context;
  const { anchor, path } = asWritten;
  const expanded = parsePath({ written: `${value.replace(/[/\\]$/, '')}/${path}`, form: 'command', role: null }, names);
  const folder = expanded.path.slice(0, expanded.path.length - path.length);
  const leadsHere = isAnchoredHere(expanded) && expanded.path.endsWith(path) && PLAIN_PATH.test(folder);
  const within: ParsedPath = { ...asWritten, anchor: 'skill', path: posix.join(leadsHere ? folder : '', path) };
  const isSure = leadsHere && isPlaceForOwnFiles(folder, '', locator);
  const named = Array.from(value.matchAll(NAMED_SKILL), ([, below, above = '']) => below ?? above);
  const namesThisSkill = named.some((name) => names.includes(name));

  if (anchor !== 'skill') {
    // Other variables often name a clone, an output folder, or the tool that the skill is named after.
    const isOwn = (namesThisSkill || expanded.anchor === 'skill') && SCRIPT_FOLDER.test(within.path);
    if (!isOwn) return { parsed: asWritten, anchorStatus: 'written' };
    return { parsed: within, anchorStatus: isSure && !isAmbiguous ? 'written' : 'uncertain' };
  }
  if (leadsHere) {
    // The assignment may stand in a comment, or hold for one command only.
    const isOverruled = locator.has(path) && !locator.has(within.path);
    return { parsed: isOverruled ? asWritten : within, anchorStatus: isSure ? 'written' : 'uncertain' };
  }
  const meansItself =
    POINTS_AT_ITSELF.test(value) || value.split(/[^\w.-]|\.(?!\w)/).some((word) => names.includes(word));
  const mayBeAnother = !namesThisSkill && (named.length > 0 || value.includes(ANY_FOLDER) || ARGUMENT.test(value));
  if (mayBeAnother) return { parsed: asWritten, anchorStatus: meansItself ? 'uncertain' : 'unclaimed' };
  // A value that is worked out at run time may be any of the skill's folders.
  if (!RESOURCE_FOLDER.test(path))
    return { parsed: { ...asWritten, anchor: 'none', prefix: '' }, anchorStatus: 'written' };
  return { parsed: asWritten, anchorStatus: meansItself ? 'written' : 'uncertain' };
}

/** A folder that the skill does not have, and that is not usual for skills, is probably created by a command. */
function isPlaceForOwnFiles(folder: string, within: string, locator: Locator): boolean {
  return folder === '' || RESOURCE_FOLDER.test(folder) || locator.hasFolder(posix.join(within, folder));
}
