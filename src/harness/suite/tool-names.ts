// The names by which a suite's checks refer to the agent's tools.
import { code, listOf, nearest } from '../../common/text.js';
import { foldName } from './fields.js';
import type { Suite } from './suite.js';

const BUILT_IN_TOOLS = ['list_files', 'read_file', 'write_file', 'run_command'];

/** Suites written for other agents name the same tools differently. */
const TOOL_ALIASES = [
  ['runcommand', 'bash', 'shell', 'exec'],
  ['readfile', 'read'],
  ['writefile', 'write', 'edit'],
  ['listfiles', 'ls', 'glob'],
];

/** Whether a call such as `run_command lint.py` names the tool that runs commands. */
export function isCommandCall(call: string): boolean {
  return toolOf(call) === toolOf('run_command');
}

function isBuiltInCall(call: string): boolean {
  return TOOL_ALIASES.some(([name]) => name === toolOf(call));
}

/** The tool that a call names, with aliases folded into one name. */
export function toolOf(call: string): string {
  const name = foldName(call.trim().split(' ', 1).join(''));
  return TOOL_ALIASES.find((names) => names.includes(name))?.[0] ?? name;
}

/** Warns about tools that the agent does not have. An agent CLI has its own, so it only gets warnings for likely typos. */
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
