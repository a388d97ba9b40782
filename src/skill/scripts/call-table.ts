import type { Sign } from './fact-sheet.js';
import { words } from './names.js';

/** For each sign, the calls that show it: a full name, `module.*` for all of a module, or `*.method` on anything. */
export type CallTable = Partial<Record<Sign, string>>;

/** Returns a function from the dotted name of what is called to the signs that the call shows. */
export function signFinder(table: CallTable): (callee: string) => Sign[] {
  const signs = new Map<string, Sign[]>();
  for (const [sign, callees] of Object.entries(table) as [Sign, string][]) {
    for (const callee of words(callees)) signs.set(callee, [...(signs.get(callee) ?? []), sign]);
  }
  return (callee) => {
    const parts = callee.split('.');
    const keys = [callee, `${parts[0] ?? ''}.*`, parts.length > 1 ? `*.${parts.at(-1) ?? ''}` : ''];
    return keys.flatMap((key) => signs.get(key) ?? []);
  };
}

/** The program that a command line starts. Empty if its first word is filled in at run time. */
export function firstWord(commandLine: string): string {
  return /^\s*(?:sudo\s+)?([\w./+-]+)(?:\s|$)/.exec(commandLine)?.[1] ?? '';
}
