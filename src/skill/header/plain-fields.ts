// Most frontmatter is a few lines of `key: text`, which the YAML library takes longer to read than the rules take to
// check. This reads only what can mean nothing else, and a property test holds it to the library.
import type { Field } from '../frontmatter.js';

const MOST_CHARACTERS = 8000;
/** Controls, tabs, and what YAML 1.1 or a pattern's dot would take for a line end or a space. */
const UNUSUAL = /[^\n -~\u00A1-\u167F\u2010-\u2027\u2030-\u205E\u2070-\u2FFF\u3001-\uFEFE\uFF00-\uFFFD]/;
const LINE = /^( *)([a-z][\w-]{0,60}):(?: +(?:"([^"\\]*)"|'([^']*)'|([^ "'](?:.*[^ ])?)))? *$/i;
/** It starts with no mark, and is not a number. */
const STARTS_AS_TEXT = /^(?:[a-z\u00C0-\uFFFD]|\d+\.\d+\.\d)/i;
const HOLDS_SYNTAX = /: | #|:$/;
const RESERVED = /^(?:true|false|null)$/i;

/** The fields, if each is text or a map of texts. Null for anything else, sound or not. */
export function plainFields(source: string): Map<string, Field> | null {
  if (source.length > MOST_CHARACTERS || UNUSUAL.test(source)) return null;
  const fields = new Map<string, Field>();
  let open: { readonly map: Record<string, string>; indent: string } | null = null;
  let line = 0;
  for (const written of source.split('\n')) {
    line++;
    if (written === '') continue;
    const { 1: indent = '', 2: key, 3: doubleQuoted, 4: singleQuoted, 5: plain } = LINE.exec(written) ?? [];
    if (key === undefined || RESERVED.test(key) || (plain !== undefined && !isPlainText(plain))) return null;
    const text = doubleQuoted ?? singleQuoted ?? plain ?? null;
    if (indent === '') {
      if (fields.has(key) || open?.indent === '') return null;
      open = text === null ? { map: {}, indent } : null;
      fields.set(key, { line, value: open?.map ?? text, text, comment: null });
    } else {
      if (open === null || text === null || key in open.map || (open.indent ||= indent) !== indent) return null;
      open.map[key] = text;
    }
  }
  return open?.indent === '' ? null : fields;
}

function isPlainText(value: string): boolean {
  return STARTS_AS_TEXT.test(value) && !HOLDS_SYNTAX.test(value) && !RESERVED.test(value);
}
