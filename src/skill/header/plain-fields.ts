// Most frontmatter is a few lines of `key: text`, which the YAML library takes longer to read than the rules take to
// check. This reads only what can mean nothing else, and a property test holds it to the library.
import type { Field } from '../frontmatter.js';

const MOST_CHARACTERS = 8000;
/** Keeps the nesting under the limit that the full reader enforces. */
const MOST_BRACKETS = 20;
/** Controls, tabs, and what YAML 1.1 or a pattern's dot would take for a line end or a space. */
const UNUSUAL = /[^\n -~\u00A1-\u167F\u2010-\u2027\u2030-\u205E\u2070-\u2FFF\u3001-\uFEFE\uFF00-\uFFFD\u200D]/;
const PAIR = /^([a-z][\w-]{0,60}):(?: +(.*[^ ]))? *$/i;
const ITEM = /^- +(.*[^ ]) *$/;
const QUOTED = /^"[^"\\]*"$|^'[^']*'$/;
/** It starts with no mark, and is not a number. YAML 1.2 has no dates. */
const STARTS_AS_TEXT = /^(?:[a-z\u00C0-\uFFFD]|\d+\.\d+\.\d|\d+-\d)/i;
const HOLDS_SYNTAX = /: | #|:$/;
const RESERVED = /^(?:true|false|null)$/i;
const BLOCK_HEADER = /^[|>]-?$/;

/** The fields, if each is text, a list or map of texts, or a line of JSON. Null for anything else, sound or not. */
export function plainFields(source: string): Map<string, Field> | null {
  if (source.length > MOST_CHARACTERS || UNUSUAL.test(source)) return null;
  const fields = new Map<string, Field>();
  const filled = source.replace(/^\n+/, '');
  let line = source.length - filled.length + 1;
  for (const written of filled.split(/\n(?=[^ \n])/)) {
    const [first = '', ...below] = written.split('\n');
    const { 1: key, 2: rest } = PAIR.exec(first) ?? [];
    const value = valueOf(rest, below);
    if (!isPlainKey(key) || fields.has(key) || value === null) return null;
    fields.set(key, { line, value, text: typeof value === 'string' ? value : null, comment: null });
    line += below.length + 1;
  }
  return fields;
}

/** `rest` follows the key on its line, and `below` are the lines up to the next key. */
function valueOf(rest: string | undefined, below: readonly string[]): string | object | null {
  const indent = below[0]?.search(/[^ ]/) ?? -1;
  const filled = below.slice(0, below.findLastIndex((line) => line !== '') + 1);
  if (filled.length === 0) return rest?.startsWith('{') ? jsonOf(rest) : textOf(rest);
  if (indent < 1 || filled.some((line) => line !== '' && line.search(/[^ ]/) !== indent)) return null;

  const lines = filled.map((line) => line.slice(indent));
  if (rest === undefined) return listOf(lines) ?? mapOf(lines);
  if (!BLOCK_HEADER.test(rest)) return null;
  const literal = lines.join('\n');
  const text = rest.startsWith('>') ? literal.replace(/\n(\n*)/g, (_, blank: string) => blank || ' ') : literal;
  return rest.endsWith('-') ? text : `${text}\n`;
}

function textOf(written: string = ''): string | null {
  if (QUOTED.test(written)) return written.slice(1, -1);
  return STARTS_AS_TEXT.test(written) && !HOLDS_SYNTAX.test(written) && !RESERVED.test(written) ? written : null;
}

/** OpenClaw's metadata is one line of JSON. Only what reads back as written is taken, since YAML refuses a repeated key. */
function jsonOf(written: string): object | null {
  if (written.split(/[{[]/).length > MOST_BRACKETS) return null;
  try {
    const value = JSON.parse(written) as object;
    return JSON.stringify(value) === written ? value : null;
  } catch {
    return null;
  }
}

function listOf(lines: readonly string[]): string[] | null {
  const items = lines.map((line) => textOf(ITEM.exec(line)?.[1]));
  return items.every((item) => item !== null) ? items : null;
}

function mapOf(lines: readonly string[]): Record<string, string> | null {
  const map: Record<string, string> = {};
  for (const line of lines) {
    const { 1: key, 2: rest } = PAIR.exec(line) ?? [];
    const text = textOf(rest);
    if (!isPlainKey(key) || key in map || text === null) return null;
    map[key] = text;
  }
  return map;
}

function isPlainKey(key: string | undefined): key is string {
  return key !== undefined && !RESERVED.test(key);
}
