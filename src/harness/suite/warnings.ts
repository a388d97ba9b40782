// Mistakes that leave a suite readable, but with a check that can never pass or never fail, or a case that is hard to find.
import { groupBy } from '../../common/collections.js';
import { code, listOf, nearest } from '../../common/text.js';
import { isBuiltInCall } from '../grade/run-checks.js';
import { foldName } from './fields.js';
import type { Suite, WrittenCase } from './suite.js';
import { checkTypeNamed, checkTypeNames } from './typed-checks.js';

const PREFIXES = ['re', 'any', 'none', 'contains'];
const LOOKS_LIKE_PATTERN = /\\[dsw][+*{]|\.[*+].|^\^\w|^\/.+\/i$/;
const BUILT_IN_TOOLS = ['list_files', 'read_file', 'write_file', 'run_command'];
const MOST_NAMED = 5;

/** For a string without a prefix that is searched for as it stands. */
export function doubtAboutKeyword(text: string): string | null {
  const meant = meantBy(text);
  return meant && `${code(text)} is searched for as it stands. Did you mean ${code(meant)}?`;
}

function meantBy(text: string): string | null {
  const [, prefix = '', rest = ''] = /^([\w-]+)[:：=]\s*(.+)$/s.exec(text) ?? [];
  if (PREFIXES.includes(foldName(prefix))) return `${foldName(prefix)}:${rest}`;
  const type = checkTypeNamed(nearest(prefix, checkTypeNames(), prefix.length > 3 ? 1 : 0) ?? '');
  if (type) return `{ type: ${type.names[0] ?? ''}, ${type.needs}: ${rest} }`;
  return LOOKS_LIKE_PATTERN.test(text) ? `re:${text.replace(/^\/(.+)\/i$/, '(?i)$1')}` : null;
}

export function duplicatesIn(cases: readonly WrittenCase[]): string[] {
  return (['id', 'name'] as const).flatMap((key) => {
    const shared = [...groupBy(cases, (one) => one[key] ?? '')].filter(([value, all]) => value && all.length > 1);
    const values = shared.map(([value]) => code(value));
    return values.length === 0 ? [] : `Cases share the ${key} ${listOf(values, MOST_NAMED)}. Give each its own.`;
  });
}

/** An agent CLI has tools of its own, so with one only a near miss is in doubt. */
export function unknownTools({ file, cases }: Suite, hasAgentCli: boolean): string[] {
  const calls = cases.flatMap(({ checks }) => checks.flatMap(({ test }) => (test.kind === 'tools' ? test.calls : [])));
  const names = new Set(calls.filter((call) => !isBuiltInCall(call)).map((call) => call.trim().replace(/ .*/s, '')));
  return [...names].flatMap((name) => {
    const meant = nearest(name, BUILT_IN_TOOLS, 2);
    if (meant === null && hasAgentCli) return [];
    const tools = listOf(BUILT_IN_TOOLS.map((tool) => code(tool)));
    const advice = meant ? `Did you mean ${code(meant)}?` : `It has ${tools}, as in ${code('run_command lint.py')}.`;
    const problem = hasAgentCli
      ? `The agent may have no tool ${code(name)}.`
      : `The agent has no tool ${code(name)}, so no run calls it.`;
    return `${code(file)}: ${problem} ${advice}`;
  });
}
