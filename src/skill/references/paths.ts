import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { groupBy, memoizeWeakly } from '../../common/collections.js';
import type { MarkdownDocument, ParsedMarkdown } from '../markdown/document.js';
import { RESOURCE_FOLDER } from './file-kinds.js';
import type { Locator } from './locate.js';
import type { PathMention } from './mentions.js';
import type { AnchorKind, ParsedPath } from './reference.js';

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
 * How far a path's anchor can be trusted. It is a `guess` if the text sets its variable, or if it comes from a `cd`
 * that may not hold. A path is `away` after a `cd` out of the skill.
 */
export type AnchorStatus = 'sure' | 'guess' | 'away';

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

/** Applies an earlier `cd`, or what the text says of the path's variable. */
export function resolveAnchor(parsed: ParsedPath, mention: PathMention, context: PathContext): ResolvedPath {
  const { anchor, prefix, path } = parsed;
  const { entered, role, written } = mention;
  const { names, locator } = context;
  if (prefix.startsWith('$') && (anchor === 'skill' || anchor === 'elsewhere')) return afterSetting(parsed, context);
  // A shell looks for a program without a slash on `PATH`, and not in the folder.
  if (anchor !== 'none' || !entered || (role === 'program' && !/[/\\]/.test(written)))
    return { parsed, anchorStatus: 'sure' };

  const asFolder = { written: entered.written.replace(/[/\\]?$/, '/'), form: 'command', role: null } as const;
  const { parsed: folder, anchorStatus } = resolveAnchor(
    parsePath(asFolder, names),
    { ...mention, entered: null },
    context,
  );
  if (!isAnchoredHere(folder) && !(folder.anchor === 'none' && locator.hasFolder(folder.path)))
    return { parsed, anchorStatus: 'away' };
  const joined = posix.join(folder.path, path);
  // One block often holds several examples, so a path such as `scripts/x` may start from the skill's folder again.
  const startsOver = RESOURCE_FOLDER.test(path) && (RESOURCE_FOLDER.test(folder.path) || locator.has(path));
  const isRun = role === 'script' || role === 'program' || role === 'module';
  const isInFolder = !startsOver && (path.includes('/') || isRun) && (entered.isNear || RESOURCE_FOLDER.test(joined));
  if (!isInFolder && !locator.has(joined)) return { parsed, anchorStatus: 'guess' };
  const isSure = entered.isNear && RESOURCE_FOLDER.test(joined);
  return { parsed: { ...folder, path: joined }, anchorStatus: isSure ? anchorStatus : 'guess' };
}

const SETS_VARIABLE =
  /(?<![^\s`(;&$])(?:(\w{1,60}) ?=|(?:for|read(?: -r)?) (\w{1,60})\b|[Ss]et `\$?(\w{1,60})`|\{?(\w{1,60})\}?` (?:is|means|stands) )(?=([^;\n]{0,200}))/g;
const MAX_SETTINGS = 10;
const OWN_FOLDER = /\{basedir\}|\$\{?(?:claude_)?skill_dir/i;
const OTHER_FOLDER = /skills\/[\w*$]|\*\/|^"?\$\{?(?:[1-9@]|ARGUMENTS)|\bunder (?:review|test)/;

/** What a document sets each variable to, or says that it is. */
const settingsIn = memoizeWeakly(({ text }: ParsedMarkdown) =>
  groupBy(text.matchAll(SETS_VARIABLE), (match) => match.slice(1, 5).join('')),
);

/** Values are not followed. They only tell this skill's folder from another. */
function afterSetting(parsed: ParsedPath, { documents, names }: PathContext): ResolvedPath {
  const variable = /\w+/.exec(parsed.prefix)?.[0] ?? '';
  const settings = documents.map((one) => settingsIn(one.parsed).get(variable)).find(Boolean);
  if (!settings || variable === 'CLAUDE_SKILL_DIR') return { parsed, anchorStatus: 'sure' };
  const values = settings.slice(0, MAX_SETTINGS).map((match) => (match[5] ?? '').replaceAll('\\', '/'));
  const isOwn = (value: string): boolean =>
    value.split(/[^\w./-]+/).some((word) => names.some((name) => `${word}/`.includes(`skills/${name}/`))) ||
    OWN_FOLDER.test(value) ||
    (parsed.anchor === 'skill' && !OTHER_FOLDER.test(value));
  if (!values.every(isOwn)) return { parsed: { ...parsed, anchor: 'elsewhere' }, anchorStatus: 'guess' };
  const isInScripts = !parsed.path.includes('/') && values.some((value) => /\/scripts(?![\w/])/.test(value));
  const path = isInScripts ? `scripts/${parsed.path}` : parsed.path;
  // The variable may hold any of the skill's folders, so an unusual path is looked up as a short name.
  return { parsed: { ...parsed, path, anchor: RESOURCE_FOLDER.test(path) ? 'skill' : 'none' }, anchorStatus: 'guess' };
}
