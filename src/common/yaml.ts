import { type Document, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf } from './errors.js';
import { formatBytes, LIMITS } from './limits.js';
import { code } from './text.js';

export interface YamlProblem {
  readonly kind: 'syntax' | 'repeated-key' | 'limit';
  readonly line: number;
  readonly message: string;
}

export interface ParsedYaml {
  readonly problem: null;
  readonly value: unknown;
  readonly document: Document;
  readonly lineAt: (offset: number) => number;
}

/** Parses untrusted YAML or JSON, within the limits. Never throws. */
export function parseYaml(source: string, maxBytes: number = LIMITS.yamlBytes): ParsedYaml | { problem: YamlProblem } {
  const refuse = (message: string): { problem: YamlProblem } => ({ problem: { kind: 'limit', line: 1, message } });
  if (Buffer.byteLength(source) > maxBytes) return refuse(`it is over the limit of ${formatBytes(maxBytes)}`);

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  try {
    // The library's own test for repeated keys is quadratic, so `structureProblem` does it instead.
    const options = { lineCounter, prettyErrors: false, uniqueKeys: false, merge: true, logLevel: 'error' } as const;
    const document = parseDocument(source, options);
    if (document.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION')) return refuse(TOO_DEEP);
    const [error] = document.errors;
    if (error) return { problem: { kind: 'syntax', line: lineAt(error.pos[0]), message: error.message } };
    const problem = structureProblem(document, lineAt);
    if (problem) return { problem };
    return { problem: null, value: document.toJS({ maxAliasCount: LIMITS.yamlAliases }), document, lineAt };
  } catch (error) {
    if (error instanceof RangeError) return refuse(TOO_DEEP);
    if (messageOf(error).startsWith('Excessive alias count')) return refuse(TOO_MANY_ALIASES);
    return { problem: { kind: 'syntax', line: 1, message: messageOf(error) } };
  }
}

const TOO_DEEP = `it nests deeper than the limit of ${LIMITS.yamlDepth} levels`;
const TOO_MANY_ALIASES = `its aliases expand past the limit of ${LIMITS.yamlAliases}`;

function structureProblem(document: Document, lineAt: (offset: number) => number): YamlProblem | null {
  let problem: YamlProblem | null = null;
  let aliases = 0;
  const stop = (kind: YamlProblem['kind'], offset: number | undefined, message: string): symbol => {
    problem = { kind, line: lineAt(offset ?? 0), message };
    return visit.BREAK;
  };
  visit(document, {
    Alias(_, alias, ancestors) {
      if (++aliases > LIMITS.yamlAliases) return stop('limit', alias.range?.[0], TOO_MANY_ALIASES);
      const target = alias.resolve(document);
      if (!target) return stop('syntax', alias.range?.[0], `${code(`*${alias.source}`)} is an alias of nothing`);
      return ancestors.includes(target) ? stop('limit', alias.range?.[0], TOO_MANY_ALIASES) : undefined;
    },
    Collection(_, collection, ancestors) {
      const depth = ancestors.filter((ancestor) => 'items' in ancestor).length;
      if (depth >= LIMITS.yamlDepth) return stop('limit', collection.range?.[0], TOO_DEEP);
      const seen = new Set<unknown>();
      for (const item of collection.items) {
        const key = (item as { key?: unknown } | null)?.key;
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) return stop('repeated-key', key.range?.[0], `${code(String(key.value))} is set twice`);
        seen.add(key.value);
      }
      return undefined;
    },
  });
  return problem;
}
