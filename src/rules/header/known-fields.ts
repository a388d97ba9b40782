// What each host documents about frontmatter.
import { nearest } from '../../common/text.js';
import { type HostId, hostIdSchema } from '../../report/hosts.js';

const MAX_NAME_LENGTH = 64;
export const MAX_DESCRIPTION_LENGTH = 1024;
export const MAX_COMPATIBILITY_LENGTH = 500;

export const HOST_TITLES: Record<HostId, string> = {
  agentskills: 'agentskills.io and claude.ai',
  'claude-code': 'Claude Code',
  codex: 'Codex',
  openclaw: 'OpenClaw',
  copilot: 'Copilot',
};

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
  ['allowed-tools', field('text-or-list', 'agentskills', 'claude-code')],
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

/** How a name breaks the format or differs from its folder, as a clause. Null if it does neither. */
export function nameProblem(name: string, folderName: string | null = null): string | null {
  if (Array.from(name).length > MAX_NAME_LENGTH) return `is over ${MAX_NAME_LENGTH} characters`;
  if (/\s/.test(name)) return 'has a space';
  if (name !== name.toLowerCase()) return 'has capital letters';
  if (/[^a-z0-9-]/.test(name)) return 'has characters other than a to z, digits and hyphens';
  if (name.startsWith('-') || name.endsWith('-')) return 'starts or ends with a hyphen';
  if (name.includes('--')) return 'has two hyphens in a row';
  return folderName === null || folderName === name ? null : 'differs from its folder';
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
