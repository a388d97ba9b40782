// Recovers the fields of frontmatter that is not valid YAML.
import { holdsSecret } from '../../common/secrets/mask.js';
import { code } from '../../common/text.js';
import { parseYaml, type YamlProblem } from '../../common/yaml.js';
import type { Edit } from '../../report/finding.js';
import type { FrontmatterProblem } from '../frontmatter.js';
import { requote } from './quote.js';

/** A repair parses each field separately, which is too slow for a huge header. */
const MAX_LINES_REPAIRED = 400;
const MAX_SHOWN_LINE_LENGTH = 1200;
/** `key:` or a list's dash, with its indent and the space after it. */
const ENTRY_START = /^( *)(?:([A-Za-z_][\w.-]*) *:|-)(?:[ \t]+|$)/;
/** A key before a full-width colon, or before a colon with no ordinary space after it. */
const WRONG_SEPARATOR = /^([a-z][\w-]*)(?: ?：[ \u3000]*|:[\u00A0\u3000]+|:(?=[^\s/:]))/;
const ODD_INDENT = /^ *[\t\u00A0\u3000][ \t\u00A0\u3000]*(?=\S)/;
const LOWER_CASE_KEY = /^ +[a-z][\w-]*:( |$)/;
/** A bracket that starts any other field is more likely a broken list or map than text. */
const TEXT_KEYS = new Set(['name', 'description', 'argument-hint', 'when_to_use', 'compatibility', 'license']);

interface RepairedYaml {
  readonly problem: FrontmatterProblem;
  /** The repaired YAML, with blank lines in place of what could not be repaired. */
  readonly source: string;
  readonly isWhole: boolean;
}

/** A field or list item: the indexes of its first line and of the line after its last. */
interface YamlEntry {
  readonly key: string | null;
  readonly start: number;
  readonly end: number;
}

interface Repair {
  readonly index: number;
  readonly cause: string;
  /** Only where showing the repaired line would mislead. */
  readonly advice?: string;
}

/** Such a line can be valid YAML by accident, as a key that nobody meant. */
export function hasWrongSeparator(source: string): boolean {
  return /^(?:name|description)(?: ?：|:[^ \t\n])/m.test(source);
}

export function repairYaml(source: string, found: YamlProblem | null): RepairedYaml {
  const original = source.split('\n');
  if (original.length > MAX_LINES_REPAIRED)
    return { problem: explain(found, original, null), source: '', isWhole: false };

  const lines = [...original];
  const repairs = repairSpacing(lines);
  repairs.push(...quoteValues(lines, entriesOf(lines, 0, lines.length), 'the frontmatter'));
  const [first] = repairs.sort((a, b) => a.index - b.index);
  const repaired = parseYaml(lines.join('\n'));
  if (first && !repaired.problem) {
    const edits = editsBetween(original, lines);
    const message = `${first.cause}. ${first.advice ?? showLine(lines[first.index] ?? '')}`;
    const fix = { description: 'Make the frontmatter valid YAML', edits };
    return {
      problem: { kind: 'syntax', line: first.index + 1, message, fix },
      source: lines.join('\n'),
      isWhole: true,
    };
  }

  const entries = entriesOf(lines, 0, lines.length);
  const broken = entries.filter((entry) => !parses(lines.slice(entry.start, entry.end)));
  const lastOfKey = new Map(entries.map((entry) => [entry.key, entry]));
  const kept = entries.filter((entry) => lastOfKey.get(entry.key) === entry && !broken.includes(entry));
  const salvaged = lines.map((line, index) =>
    kept.some(({ start, end }) => start <= index && index < end) ? line : '',
  );
  const problem = explain(repaired.problem ?? found, lines, broken[0] ?? null);
  return { problem, source: salvaged.join('\n'), isWhole: false };
}

function repairSpacing(lines: string[]): Repair[] {
  const repairs: Repair[] = [];
  for (const [index, line] of lines.entries()) {
    const [separator, key = ''] = WRONG_SEPARATOR.exec(line) ?? [];
    if (separator === undefined) continue;
    lines[index] = `${key}: ${line.slice(separator.length)}`.trimEnd();
    const fault = separator.includes('：') ? 'a full-width colon' : 'a colon with no ordinary space after it';
    repairs.push({ index, cause: `${code(key)} is followed by ${fault}, so YAML sees no key` });
  }
  // Inside a valid block of text, a tab is content.
  for (const { start, end } of entriesOf(lines, 0, lines.length)) {
    if (parses(lines.slice(start, end))) continue;
    for (let index = start; index < end; index++) {
      const line = lines[index] ?? '';
      const indent = ODD_INDENT.exec(line)?.[0];
      if (indent === undefined) continue;
      lines[index] = indent.replaceAll('\u00A0', ' ').replace(/[\t\u3000]/g, '  ') + line.slice(indent.length);
      const character = indent.includes('\t') ? 'a tab' : 'a no-break or full-width space';
      repairs.push({ index, cause: `This line is indented with ${character}, and YAML allows only plain spaces` });
    }
  }
  return repairs;
}

function quoteValues(lines: string[], entries: readonly YamlEntry[], parent: string): Repair[] {
  return entries.flatMap(({ key, start, end }) => {
    const own = lines.slice(start, end);
    if (parses(own)) return [];
    const owner = key === null ? parent : code(key);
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
    const cause = `${key === null ? 'An item' : 'The value'} of ${owner} ${quoting.cause}`;
    if (!value.includes('\n')) return [{ index, cause }];
    const mark = code(quoting.quoted.charAt(0));
    return [{ index, cause, advice: `Put ${mark} before its first word and after its last, on line ${end}.` }];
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

/** A message cannot quote a backtick or a secret, and a line that is not exact must not be offered for pasting. */
function showLine(line: string): string {
  const isExact = line.length <= MAX_SHOWN_LINE_LENGTH && !line.includes('`') && !holdsSecret(line);
  return isExact
    ? `Write ${code(line, MAX_SHOWN_LINE_LENGTH)}`
    : 'Put the whole value in quotes, or run `skilldelta check --fix`.';
}

function editsBetween(before: readonly string[], after: readonly string[]): Edit[] {
  return before.flatMap((from, index) => {
    const to = after[index] ?? from;
    return from === to ? [] : [{ line: index + 1, column: 1, from, to }];
  });
}

/** For a fault that has no safe fix. `broken` is the first field that does not parse by itself. */
function explain(found: YamlProblem | null, lines: readonly string[], broken: YamlEntry | null): FrontmatterProblem {
  const syntax = (line: number, message: string): FrontmatterProblem => ({ kind: 'syntax', line, message });
  if (found === null)
    return syntax(2, 'The frontmatter holds no fields. Write each as `key: value` on a line of its own.');
  if (found.kind === 'limit') return found;
  if (found.kind === 'repeated-key') {
    return { ...found, message: `${found.message}, which YAML forbids. Keep one of the two.` };
  }
  if (broken?.key) {
    const { key, start, end } = broken;
    const [first = '', ...rest] = lines.slice(start, end);
    const stray = rest.findIndex((line) => /^[^\s#\]}-]/.test(line));
    if (stray !== -1) {
      const advice = `If it continues ${code(key)}, indent it: ${code(`  ${rest[stray] ?? ''}`)}`;
      return syntax(start + stray + 2, `This line has neither a key nor an indent. ${advice}`);
    }
    if (/: +[|>][+-]? +[^\s#]/.test(first)) {
      return syntax(
        start + 1,
        `Text cannot follow \`>\` or \`|\` on the line of ${code(key)}. Move it to the next line, and indent it.`,
      );
    }
    const indented = /: +[^\s|>"'[{#]/.test(first) ? rest.findIndex((line) => LOWER_CASE_KEY.test(line)) : -1;
    if (indented !== -1) {
      const advice = `If it is a field, write ${code(rest[indented]?.trim() ?? '')} with no indent. If it is text, put the whole value in quotes.`;
      return syntax(
        start + indented + 2,
        `This line is indented, so it continues the value of ${code(key)}. ${advice}`,
      );
    }
  }
  // An open bracket or quote is noticed only where the next field starts.
  const line = broken && found.line > broken.end ? broken.start + 1 : found.line;
  const place = broken?.key ? `The value of ${code(broken.key)}` : 'The frontmatter';
  return syntax(line, `${place} is not YAML: ${code(found.message)}. Check its brackets, quotes and indents.`);
}
