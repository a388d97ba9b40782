import { unescape } from 'node:querystring';
import { RESOURCE_FOLDER } from './file-kinds.js';
import type { Mention } from './mentions.js';
import type { AnchorKind, Spelling } from './reference.js';

const VARIABLE = /^(?:[$%{<[]|[A-Z]+(?:_[A-Z]+)*_(?:DIR|ROOT|PATH|HOME)$)/;
const ABSOLUTE = /^(?:$|~|[A-Z]:$)/;
const ROOTED_BLANK = /^(?:<[^<>]+>|\{\{?[^{}]+\}\}?|\$\{[^{}]+\}|\/?path\/to\/(?:this[-_/])?skill(?=\/))/;
/** The words that names for a skill's own folder are made of. Any other word may name another skill. */
const FOLDER_WORD =
  /path|to|the|this|current|of|absolute|abs|claude|codex|agent|env|install(?:ed)?|base|dir(?:ectory)?|folder|root|home|location|本|当前|目录|路径|根|的|所在/g;

/** Takes a written path apart. `names` are those under which the skill may be installed. */
export function spell(
  { written, form, role }: Pick<Mention, 'written' | 'form' | 'role'>,
  names: readonly string[],
): Spelling {
  if (role === 'module')
    return { anchor: 'none', prefix: '', path: `${written.replaceAll('.', '/')}.py`, fragment: null };
  const plain = written.replace(/\\(?=[_*()[\] ])|"/g, '').replaceAll('\\', '/');
  if (form !== 'link') return splitAnchor(plain, null, names);
  const [address = '', fragment] = plain.split('#');
  const path = unescape(address.replace(/\?.*|:\d+(?:-\d+)?$/, ''));
  return splitAnchor(path, fragment ? unescape(fragment) : null, names);
}

/** Takes apart a word of a command that names a folder. Its path ends with a slash, or is empty for the anchor itself. */
export function spellFolder(word: string, names: readonly string[]): Spelling {
  return spell({ written: `${word.replace(/[/\\]$/, '')}/`, form: 'command', role: null }, names);
}

export function isAnchoredHere({ anchor }: Pick<Spelling, 'anchor'>): boolean {
  return anchor === 'skill' || anchor === 'installed';
}

function splitAnchor(text: string, fragment: string | null, names: readonly string[]): Spelling {
  if (!text.includes('/')) return { anchor: 'none', prefix: '', path: text, fragment };
  const split = (anchor: AnchorKind, prefix: string): Spelling => {
    return { anchor, prefix, path: text.slice(prefix.length + 1).replace(/^(?:\.\/)+/, ''), fragment };
  };
  const segments = text.split('/');
  const blank = ROOTED_BLANK.exec(text)?.[0];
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
