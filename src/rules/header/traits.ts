// Finds the traits of a header that both a rule and the hosts' verdicts ask about.
import { isRecord } from '../../common/json.js';
import { parseYaml } from '../../common/yaml.js';
import type { Skill } from '../../skill/skill.js';
import type { FactId } from './host-facts.js';

const MAX_NAME_LENGTH = 64;
const DESCRIPTION_LINE = /^(description: +)(?![|>][+-]?$)\S.*/gm;
/** A value with no quotes that holds a colon, or starts with a character that has a meaning in YAML. */
const UNQUOTED_LINE = /^( *[\w.-]+: +)(?:[[{@`]|[^\s"'|>].*?:[ \t]).*/gm;
const TAG = /<\/?\p{L}[^<>]{0,200}>/u;

/** The kind of error in the frontmatter. Hosts differ in which kinds they repair. */
export function frontmatterFault({ frontmatter: { problem, bodyLine }, body }: Skill): FactId | null {
  if (problem === null || problem.kind === 'limit') return null;
  if (problem.kind === 'absent' || problem.kind === 'unclosed') return 'no-frontmatter';
  if (problem.error === null) return 'invalid-yaml';
  const source = body.lines.slice(1, bodyLine - 2).join('\n');
  const isOnlyIn = (lines: RegExp): boolean => parseYaml(source.replace(lines, '$1"text"')).problem === null;
  if (isOnlyIn(DESCRIPTION_LINE)) return isOnlyIn(UNQUOTED_LINE) ? 'unquoted-description' : 'misquoted-description';
  return isOnlyIn(UNQUOTED_LINE) ? 'unquoted-value' : 'invalid-yaml';
}

interface NameFault {
  readonly fact: FactId;
  /** Continues "The name". */
  readonly clause: string;
}

/** Each way in which some host minds the name. */
export function nameFaults(written: string, folderName: string | null = null): NameFault[] {
  // As in the specification's validator, so that an accent is the same however it is stored.
  const name = written.normalize('NFKC');
  const tests: [boolean, FactId, string][] = [
    [Array.from(name).length > MAX_NAME_LENGTH, 'long-name', `is over ${MAX_NAME_LENGTH} characters`],
    [/\s/.test(name), 'name-format', 'has a space'],
    [name !== name.toLowerCase(), 'name-format', 'has capital letters'],
    [/[^\p{L}\p{N}\s_.-]/u.test(name), 'name-symbol', 'has characters other than letters, digits and hyphens'],
    [/[_.]/.test(name), 'name-format', 'has an underscore or a dot'],
    [/^-|-$/.test(name), 'name-format', 'starts or ends with a hyphen'],
    [name.includes('--'), 'name-format', 'has two hyphens in a row'],
    [/(?![a-zA-Z])\p{L}/u.test(name), 'name-not-ascii', 'has letters other than a to z'],
    [/claude|anthropic/i.test(name), 'reserved-name', 'has the reserved word `claude` or `anthropic`'],
    [folderName !== null && folderName.normalize('NFKC') !== name, 'name-unlike-folder', 'differs from its folder'],
  ];
  return tests.flatMap(([holds, fact, clause]) => (holds ? [{ fact, clause }] : []));
}

export function tagInDescription({ frontmatter }: Skill): string | null {
  return TAG.exec(frontmatter.description ?? '')?.[0] ?? null;
}

/** The keys of `metadata` that hold a list or a map. */
export function nestedMetadataKeys({ frontmatter }: Skill): string[] {
  const metadata = frontmatter.fields.get('metadata')?.value;
  const entries = isRecord(metadata) ? Object.entries(metadata) : [];
  return entries.flatMap(([key, value]) => (typeof value === 'object' && value !== null ? [key] : []));
}

/** In any spelling that Claude Code takes. Null for other text. */
export function booleanOf(text: string | null | undefined): boolean | null {
  if (/^(?:true|yes|on|1)$/i.test(text ?? '')) return true;
  return /^(?:false|no|off|0)$/i.test(text ?? '') ? false : null;
}

export function nobodyInvokes({ frontmatter: { fields } }: Skill): boolean {
  const flag = (key: string): boolean | null => booleanOf(fields.get(key)?.text);
  return flag('disable-model-invocation') === true && flag('user-invocable') === false;
}
