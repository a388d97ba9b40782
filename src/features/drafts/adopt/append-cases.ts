// Adds cases to the end of a suite in JSON. Every byte of the author's stays as it is.
import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { encodingOf } from '../../../common/decode.js';
import { isRecord, parseJson } from '../../../common/json.js';
import { parseYaml } from '../../../common/yaml.js';
import { Fields } from '../../../harness/suite/fields.js';
import { LIST_KEYS } from '../../../harness/suite/formats/skill-creator/reader.js';

const BOM = '\uFEFF';

/** Null unless the file is one JSON document with a list of cases. */
export function appendCases(bytes: Buffer, cases: readonly object[]): Buffer | null {
  const encoding = encodingOf(bytes);
  if (encoding === null || encoding === 'not-utf8') return null;
  const isWide = encoding === 'utf-16le' || encoding === 'utf-16be';
  const inOrder = (some: Buffer): Buffer => (encoding === 'utf-16be' ? Buffer.from(some).swap16() : some);
  if (isWide && bytes.length % 2 === 1) return null;
  const text = inOrder(bytes).toString(isWide ? 'utf16le' : 'utf8');

  // The parser counts no CR alone as a line end. Each stand-in has the length of what it replaces.
  const last = lastCaseIn(text.replace(BOM, (mark, at) => (at === 0 ? ' ' : mark)).replace(/\r(?!\n)/g, '\n'));
  if (!last) return null;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const before = text.slice(0, last.start);
  const lineStart = before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
  const margin = /^[ \t]*/.exec(lineStart)?.[0] ?? '';
  const step = /[\r\n]([ \t]+)\S/.exec(text)?.[1] ?? '  ';
  const added = cases.map((one) => `,\n${JSON.stringify(one, null, step)}`.replaceAll('\n', () => newline + margin));
  const joined = text.slice(0, last.end) + added.join('') + text.slice(last.end);
  return inOrder(Buffer.from(joined, isWide ? 'utf16le' : 'utf8'));
}

function lastCaseIn(text: string): { start: number; end: number } | null {
  const value = parseJson(text);
  const parsed = value === undefined ? null : parseYaml(text);
  if (!parsed || parsed.problem) return null;
  const { contents } = parsed.document;
  const key = isRecord(value) ? new Fields(value).first(...LIST_KEYS)?.field : undefined;
  const list = isMap(contents)
    ? contents.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.value
    : contents;
  const last = isSeq(list) ? list.items.at(-1) : undefined;
  const [start, end] = (isNode(last) && last.range) || [];
  return start === undefined || end === undefined ? null : { start, end };
}
