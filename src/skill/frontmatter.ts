import matter from 'gray-matter';
import { isMap, isNode, isScalar } from 'yaml';
import { LIMITS } from '../common/limits.js';
import { parseYaml } from '../common/yaml.js';

export interface Field {
  readonly line: number;
  readonly value: unknown;
  /** A scalar as its author typed it, so that `007` is not 7. Null for an empty value, a list or a map. */
  readonly text: string | null;
}

export interface FrontmatterProblem {
  /** `limit` is reported by `limit-exceeded`, with the message as a clause; the rest by `frontmatter-invalid`. */
  readonly kind: 'absent' | 'unclosed' | 'syntax' | 'repeated-key' | 'limit';
  readonly line: number;
  readonly message: string;
}

export interface Frontmatter {
  readonly problem: FrontmatterProblem | null;
  readonly fields: ReadonlyMap<string, Field>;
  readonly name: string | null;
  readonly description: string | null;
  /** The first line after the closing fence. */
  readonly bodyLine: number;
}

function refuse(): never {
  throw new Error('Frontmatter is never executed.');
}

// gray-matter only splits: left to itself it executes `---js`, and its YAML has no positions.
const SPLIT_ONLY = { engines: { yaml: (): object => ({}), javascript: refuse, json: refuse } };

export function parseFrontmatter(text: string): Frontmatter {
  const broken = (problem: FrontmatterProblem, bodyLine = 1): Frontmatter => ({
    problem,
    fields: new Map(),
    name: null,
    description: null,
    bodyLine,
  });
  if (!/^---[ \t]*\n/.test(text)) return broken({ kind: 'absent', line: 1, message: 'no frontmatter' });
  if (!text.includes('\n---')) return broken({ kind: 'unclosed', line: 1, message: 'never closed' });

  const source = matter(text, SPLIT_ONLY).matter;
  const bodyLine = source.split('\n').length + 2;
  const yaml = parseYaml(source, LIMITS.frontmatterBytes);
  if (yaml.problem) return broken(yaml.problem, bodyLine);

  const fields = new Map<string, Field>();
  for (const { key, value } of isMap(yaml.document.contents) ? yaml.document.contents.items : []) {
    if (!isScalar(key)) continue;
    fields.set(String(key.value), {
      line: yaml.lineAt(key.range?.[0] ?? 0),
      value: isNode(value) ? (value.toJS(yaml.document) as unknown) : null,
      text: isScalar(value) && value.value !== null ? (value.source ?? null) : null,
    });
  }
  const textOf = (key: string): string | null => fields.get(key)?.text?.trim() || null;
  return { problem: null, fields, name: textOf('name'), description: textOf('description'), bodyLine };
}
