// The frontmatter fields that each host documents. The sources are those of `extra-field` in host-facts.ts.
import { nearest } from '../../common/text.js';
import { type HostId, hostIdSchema } from '../../report/hosts.js';

export const MAX_DESCRIPTION_LENGTH = 1024;
export const MAX_COMPATIBILITY_LENGTH = 500;

export type FieldType = 'text' | 'boolean' | 'text-or-list' | 'map';

interface KnownField {
  readonly type: FieldType;
  readonly hosts: readonly HostId[];
}

const EVERY_HOST = hostIdSchema.options;
const field = (type: FieldType, ...hosts: HostId[]): KnownField => ({ type, hosts });

export const KNOWN_FIELDS: ReadonlyMap<string, KnownField> = new Map([
  ['name', field('text', ...EVERY_HOST)],
  ['description', field('text', ...EVERY_HOST)],
  // These two are only for people, so they harm no host.
  ['license', field('text', ...EVERY_HOST)],
  ['compatibility', field('text', ...EVERY_HOST)],
  ['metadata', field('map', ...EVERY_HOST)],
  ['allowed-tools', field('text-or-list', 'agentskills', 'claude-code', 'claude-ai')],
  ['when_to_use', field('text', 'claude-code')],
  ['argument-hint', field('text', 'claude-code', 'copilot')],
  ['arguments', field('text-or-list', 'claude-code')],
  ['disable-model-invocation', field('boolean', 'claude-code', 'openclaw', 'copilot')],
  ['user-invocable', field('boolean', 'claude-code', 'openclaw', 'copilot')],
  ['disallowed-tools', field('text-or-list', 'claude-code')],
  ['model', field('text', 'claude-code')],
  ['effort', field('text', 'claude-code')],
  ['context', field('text', 'claude-code', 'copilot')],
  ['agent', field('text', 'claude-code')],
  ['background', field('boolean', 'claude-code')],
  ['hooks', field('map', 'claude-code')],
  ['paths', field('text-or-list', 'claude-code')],
  ['shell', field('text', 'claude-code')],
  ['homepage', field('text', 'openclaw')],
  ['version', field('text', 'openclaw')],
  ['command-dispatch', field('text', 'openclaw')],
  ['command-tool', field('text', 'openclaw')],
  ['command-arg-mode', field('text', 'openclaw')],
]);

export function isReadBy(host: HostId, key: string): boolean {
  return KNOWN_FIELDS.get(key)?.hosts.includes(host) ?? false;
}

/**
 * The name in `known` that `key` is clearly a typo of. Short words must match exactly: `agents` is not a typo of
 * `agent`.
 */
export function meantKey(key: string, known: Iterable<string> = KNOWN_FIELDS.keys()): string | null {
  // `description_zh` is a translation.
  if (/[-_][a-z]{2}$/i.test(key) && KNOWN_FIELDS.has(key.slice(0, -3))) return null;
  const meant = nearest(key, known, key.length >= 10 ? 2 : Number(key.length >= 7));
  return meant === key ? null : meant;
}

/** Whether the Agent Skills specification has the field. Its validator and claude.ai refuse any other. */
export function isInSpecification(key: string): boolean {
  return isReadBy('agentskills', key);
}

/** What YAML made of a value, as a noun phrase. */
export function shapeOf(value: unknown): string {
  if (value === null) return 'empty';
  if (typeof value === 'object') return Array.isArray(value) ? 'a list' : 'a map';
  return typeof value === 'string' ? 'text' : `a ${typeof value}`;
}
