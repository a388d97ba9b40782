// Recovers the fields of frontmatter that is not valid YAML.
import { parseYaml, type YamlProblem } from '../../common/yaml.js';

/** A repair parses each field separately, which is too slow for a huge header. */
const MAX_LINES_REPAIRED = 400;
/** `key:` or a list's dash, with its indent and the space after it. */
const ENTRY_START = /^( *)(?:([A-Za-z_][\w.-]*) *:|-)(?:[ \t]+|$)/;
/** A key before a full-width colon, or before a colon with no ordinary space after it. */
const WRONG_SEPARATOR = /^([a-z][\w-]*)(?: ?：[ \u3000]*|:[\u00A0\u3000]+|:(?=[^\s/:]))/;
const ODD_INDENT = /^ *[\t\u00A0\u3000][ \t\u00A0\u3000]*(?=\S)/;
export const LOWER_CASE_KEY = /^ +[a-z][\w-]*:( |$)/;
/** A bracket that starts any other field is more likely a broken list or map than text. */
const TEXT_KEYS = new Set(['name', 'description', 'argument-hint', 'when_to_use', 'compatibility', 'license']);

export type YamlFailure =
  | { readonly kind: 'limit'; readonly line: number; readonly message: string }
  | {
      readonly kind: 'syntax' | 'repeated-key';
      /** The YAML library's error. Null for YAML that is valid, but is not a map of fields. */
      readonly error: YamlProblem | null;
      /** The file's lines up to the end of the frontmatter, after any repairs. */
      readonly lines: readonly string[];
      /** The first repair, if the repairs made the YAML valid. */
      readonly repair: Repair | null;
      /** The first field that does not parse by itself, even after the repairs. */
      readonly broken: YamlEntry | null;
    };

interface RepairedYaml {
  readonly problem: YamlFailure;
  /** The repaired YAML, with blank lines in place of what could not be repaired. */
  readonly source: string;
  readonly isWhole: boolean;
}

/** A field or list item: the indexes of its first line and of the line after its last. */
export interface YamlEntry {
  readonly key: string | null;
  readonly start: number;
  readonly end: number;
}

/** `index` is the index of the first line that the repair changed. */
export type Repair =
  | { readonly kind: 'separator'; readonly index: number; readonly key: string; readonly separator: string }
  | { readonly kind: 'indent'; readonly index: number; readonly indent: string }
  | {
      readonly kind: 'quotes';
      readonly index: number;
      readonly entry: YamlEntry;
      /** The nearest key: the entry's own, or that of its list. Null for a list at the top level. */
      readonly owner: string | null;
      readonly cause: QuotingCause;
      readonly value: string;
      readonly quoted: string;
    };

/** Such a line can be valid YAML by accident, as a key that nobody meant. */
export function hasWrongSeparator(source: string): boolean {
  return /^(?:name|description)(?: ?：|:[^ \t\n])/m.test(source);
}

export function repairYaml(source: string, found: YamlProblem | null): RepairedYaml {
  const lines = source.split('\n');
  const failure = (error: YamlProblem | null, broken: YamlEntry | null): YamlFailure =>
    error?.kind === 'limit'
      ? { ...error, kind: 'limit' }
      : { kind: error?.kind ?? 'syntax', error, lines, repair: null, broken };
  if (lines.length > MAX_LINES_REPAIRED) return { problem: failure(found, null), source: '', isWhole: false };

  const repairs = repairSpacing(lines);
  repairs.push(...quoteValues(lines, entriesOf(lines, 0, lines.length), null));
  const [repair] = repairs.sort((a, b) => a.index - b.index);
  const repaired = parseYaml(lines.join('\n'));
  if (repair && !repaired.problem) {
    const problem: YamlFailure = { kind: 'syntax', error: found, lines, repair, broken: null };
    return { problem, source: lines.join('\n'), isWhole: true };
  }

  const entries = entriesOf(lines, 0, lines.length);
  const broken = entries.filter((entry) => !parses(lines.slice(entry.start, entry.end)));
  const lastOfKey = new Map(entries.map((entry) => [entry.key, entry]));
  const kept = entries.filter((entry) => lastOfKey.get(entry.key) === entry && !broken.includes(entry));
  const salvaged = lines.map((line, index) =>
    kept.some(({ start, end }) => start <= index && index < end) ? line : '',
  );
  const problem = failure(repaired.problem ?? found, broken[0] ?? null);
  return { problem, source: salvaged.join('\n'), isWhole: false };
}

function repairSpacing(lines: string[]): Repair[] {
  const repairs: Repair[] = [];
  for (const [index, line] of lines.entries()) {
    const [separator, key = ''] = WRONG_SEPARATOR.exec(line) ?? [];
    if (separator === undefined) continue;
    lines[index] = `${key}: ${line.slice(separator.length)}`.trimEnd();
    repairs.push({ kind: 'separator', index, key, separator });
  }
  // Inside a valid block of text, a tab is content.
  for (const { start, end } of entriesOf(lines, 0, lines.length)) {
    if (parses(lines.slice(start, end))) continue;
    for (let index = start; index < end; index++) {
      const line = lines[index] ?? '';
      const indent = ODD_INDENT.exec(line)?.[0];
      if (indent === undefined) continue;
      lines[index] = indent.replaceAll('\u00A0', ' ').replace(/[\t\u3000]/g, '  ') + line.slice(indent.length);
      repairs.push({ kind: 'indent', index, indent });
    }
  }
  return repairs;
}

function quoteValues(lines: string[], entries: readonly YamlEntry[], parent: string | null): Repair[] {
  return entries.flatMap((entry): Repair[] => {
    const { key, start, end } = entry;
    const own = lines.slice(start, end);
    if (parses(own)) return [];
    const owner = key ?? parent;
    const isText = TEXT_KEYS.has(key ?? '');
    const text = own.join('\n');
    const prefix = ENTRY_START.exec(own[0] ?? '')?.[0] ?? '';
    const hasChildren = prefix === own[0] && !isText;
    if (hasChildren) return quoteValues(lines, entriesOf(lines, start + 1, end), owner);

    const value = text.slice(prefix.length).trim();
    const isStructure = /^[|>][+-]?\d?\s/.test(value) || (/^[[{]/.test(value) && !isText);
    const isAlias = /^\*[\w-]+$/.test(value) && lines.some((line) => line.includes(`&${value.slice(1)}`));
    const mayHoldKey =
      own.slice(1).some((line) => LOWER_CASE_KEY.test(line)) || (key === null && /^[\w-]+: /.test(value));
    const quoting = isStructure || isAlias || mayHoldKey ? null : requote(value);
    if (quoting === null) return [];

    const at = text.indexOf(value, prefix.length);
    const quoted = (text.slice(0, at) + quoting.quoted + text.slice(at + value.length)).split('\n');
    if (!parses(quoted)) return [];
    lines.splice(start, quoted.length, ...quoted);
    const index = start + quoted.findIndex((line, offset) => line !== own[offset]);
    return [{ kind: 'quotes', index, entry, owner, value, ...quoting }];
  });
}

/** The entries at the indent of the first one, each without the blank lines and comments that follow it. */
function entriesOf(lines: readonly string[], from: number, to: number): YamlEntry[] {
  const entries: { key: string | null; start: number; end: number }[] = [];
  let level: string | undefined;
  for (let index = from; index < to; index++) {
    const line = lines[index] ?? '';
    if (line.trim() === '' || line.trimStart().startsWith('#')) continue;
    const [, indent, key = null] = ENTRY_START.exec(line) ?? [];
    const last = entries.at(-1);
    level ??= indent;
    // YAML lets a key's list stand at the key's own indent.
    const isItemOfLast = key === null && typeof last?.key === 'string';
    if (indent !== undefined && indent === level && !isItemOfLast) entries.push({ key, start: index, end: index + 1 });
    else if (last) last.end = index + 1;
  }
  return entries;
}

function parses(lines: readonly string[]): boolean {
  return parseYaml(lines.join('\n')).problem === null;
}

const CLOSING_QUOTES = new Map([
  ['"', '"'],
  ["'", "'"],
  ['“', '”'],
  ['‘', '’'],
]);
const RESERVED_START = /^[*&!@`%[\]{},>|]/;

/** Why YAML cannot read a value as it was typed. */
export type QuotingCause =
  | 'unclosed-quote'
  | 'text-after-quote'
  | 'curly-quotes'
  | 'backslash'
  | 'nested-quote'
  | 'reserved-start'
  | 'colon'
  | 'comment'
  | 'not-plain';

interface Quoting {
  readonly cause: QuotingCause;
  readonly quoted: string;
}

/** Puts text in the kind of quotes that needs the fewest escapes. Line breaks stay where they are. */
export function quote(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

/** Null if it is unclear what the author meant. */
function requote(value: string): Quoting | null {
  const opening = value.charAt(0);
  const closing = CLOSING_QUOTES.get(opening);
  if (closing === undefined) return { cause: causeInPlainText(value), quoted: quote(value) };

  const rest = value.slice(1);
  if (!rest.replaceAll(`\\${closing}`, '').includes(closing)) {
    return { cause: 'unclosed-quote', quoted: opening === closing ? value + closing : quote(rest) };
  }
  // In `"a" or "b"` the outer quotes are part of the text. In `"say "hi""` and `'it's'` they are not.
  const inner = rest.slice(0, -1);
  const quotesFirstWords = new RegExp(`^[^${closing}]*[^\\s${closing}]${closing}[\\s,.:;]`).test(inner);
  if (!rest.endsWith(closing) || quotesFirstWords) {
    return { cause: opening === closing ? 'text-after-quote' : causeInPlainText(value), quoted: quote(value) };
  }
  if (opening !== closing) return { cause: 'curly-quotes', quoted: quote(inner) };
  if (!inner.includes(closing)) {
    return /\\[\\n]/.test(inner) ? null : { cause: 'backslash', quoted: quote(inner) };
  }
  const hasEscapes = opening === '"' ? inner.includes('\\') : inner.includes("''");
  return hasEscapes ? null : { cause: 'nested-quote', quoted: quote(inner) };
}

function causeInPlainText(value: string): QuotingCause {
  if (RESERVED_START.test(value)) return 'reserved-start';
  if (/:(\s|$)/.test(value)) return 'colon';
  return /\s#/.test(value) ? 'comment' : 'not-plain';
}
