import JSON5 from 'json5';
import { isMap, isNode, isScalar } from 'yaml';
import { memoizeByContent } from '../../common/content-cache.js';
import { isRecord } from '../../common/json.js';
import { LIMITS } from '../../common/limits.js';
import { type ParsedYaml, parseYaml } from '../../common/yaml.js';
import { type FenceProblem, findHeader } from './fences.js';
import { hasWrongSeparator, repairYaml, type YamlFailure } from './repair.js';

export interface FrontmatterField {
  readonly line: number;
  readonly value: unknown;
  /** A scalar as its author typed it, so that `007` is not 7. Null for an empty value, a list or a map. */
  readonly text: string | null;
  /** The rest of the line from ` #` on, where that ends an unquoted value. */
  readonly comment: string | null;
}

/** Why the frontmatter could not be parsed as it is written. */
export type FrontmatterProblem = FenceProblem | YamlFailure;

export interface Frontmatter {
  readonly problem: FrontmatterProblem | null;
  /** After a problem, these are the fields that could be recovered, so that one error does not hide others. */
  readonly fields: ReadonlyMap<string, FrontmatterField>;
  /** False if a problem may have kept a field out of `fields`. */
  readonly hasAllFields: boolean;
  readonly name: string | null;
  readonly description: string | null;
  /** The first line after the closing fence. */
  readonly bodyLine: number;
}

type ParsedFields = Pick<Frontmatter, 'problem' | 'fields' | 'hasAllFields'>;

export const parseFrontmatter = memoizeByContent((text: string): Frontmatter => {
  const header = findHeader(text);
  const { problem, fields, hasAllFields } = readFields(header.source);
  const textOf = (key: string): string | null => fields.get(key)?.text?.trim() || null;
  return {
    problem: header.problem ?? problem,
    fields,
    hasAllFields,
    name: textOf('name'),
    description: textOf('description'),
    bodyLine: header.bodyLine,
  };
});

function readFields(source: string | null): ParsedFields {
  if (source === null) return { problem: null, fields: new Map(), hasAllFields: false };
  const yaml = parseYaml(source, LIMITS.frontmatterBytes);
  if (yaml.problem?.kind === 'limit') {
    return { problem: { ...yaml.problem, kind: 'limit' }, fields: new Map(), hasAllFields: false };
  }
  if (!yaml.problem && holdsFields(yaml) && !hasWrongSeparator(source)) {
    return { problem: null, fields: fieldsOf(yaml, source), hasAllFields: true };
  }
  const repaired = repairYaml(source, yaml.problem);
  const salvaged = parseYaml(repaired.source);
  return {
    problem: repaired.problem,
    fields: salvaged.problem ? new Map() : fieldsOf(salvaged, repaired.source),
    hasAllFields: repaired.isWhole,
  };
}

function holdsFields({ document, value }: ParsedYaml): boolean {
  return value === null || isMap(document.contents);
}

function fieldsOf({ document, lineAt }: ParsedYaml, source: string): Map<string, FrontmatterField> {
  const fields = new Map<string, FrontmatterField>();
  for (const { key, value: node } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const value = isNode(node) ? (node.toJS(document) as unknown) : null;
    const typed = isScalar(node) && value !== null ? (node.source ?? null) : null;
    const isUnquoted = isScalar(node) && node.type === 'PLAIN';
    fields.set(String(key.value), {
      line: lineAt(key.range?.[0] ?? 0),
      value,
      text: typeof value === 'string' ? value : typed,
      comment: isUnquoted ? (/^[ \t]*(#.*)/.exec(source.slice(node.range?.[1]))?.[1]?.trimEnd() ?? null) : null,
    });
  }
  return fields;
}

/** OpenClaw's key, then its former names. */
const OPENCLAW_KEYS = ['openclaw', 'clawdbot', 'clawdis'];

/** `metadata` as a map, also where it is JSON5 inside a string, as OpenClaw allows. Null if it is neither. */
export function metadataOf({ fields }: Frontmatter): Record<string, unknown> | null {
  const value = fields.get('metadata')?.value;
  try {
    const metadata = typeof value === 'string' ? JSON5.parse<unknown>(value) : value;
    return isRecord(metadata) ? metadata : null;
  } catch {
    return null;
  }
}

export function openClawBlock(frontmatter: Frontmatter): { key: string; value: unknown } | null {
  const metadata = metadataOf(frontmatter) ?? {};
  const key = OPENCLAW_KEYS.find((name) => name in metadata);
  return key === undefined ? null : { key, value: metadata[key] };
}
