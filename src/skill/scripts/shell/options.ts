// Reads the options or subcommands of a script that refuses all others in a `case`.
import type { Case, For, ParsedScript, Statement, SyntaxNode, While } from 'unbash';
import { CommandLine } from '../command-line.js';

const FIRST_ARGUMENT = /^\$(?:1|\{1(?::?[-?][^}]*)?\})$/;
const ALL_ARGUMENTS = /\$\{?[@*]/g;
/** Where all arguments may be read without any being passed on. */
const KEEPS_ARGUMENTS = /\bfor \w+ in "\$@"|^[ \t]*(?:main|parse\w*) "\$@"[ \t]*$/gm;
const ANY_OPTION = /(?<![\w-])--?[a-z][\w-]*(?=[=)|*"' ])/gi;
const FAILS = /^(?:exit [1-9]|(?:die|fail|fatal|abort)\b)/;
const SAYS_UNKNOWN = /unknown|unrecogni[sz]ed|invalid|unexpected|未知/i;

/** Null unless the script reads its arguments in one plain loop or `case`. */
export function readOptions(script: ParsedScript, source: string): CommandLine | null {
  if (!/\bcase /.test(source) || source.replace(KEEPS_ARGUMENTS, '').search(ALL_ARGUMENTS) >= 0) return null;
  const textOf = ({ pos, end }: SyntaxNode): string => source.slice(pos, end);
  const called = new Set(source.match(KEEPS_ARGUMENTS)?.map((call) => call.trim().split(' ')[0]));
  const steps = script.commands.flatMap(({ command }): Statement['command'][] => {
    if (command.type !== 'Function') return [command];
    const isCalled = called.has(command.name.value) && command.body.type === 'BraceGroup';
    return isCalled ? command.body.body.commands.map((statement) => statement.command) : [];
  });

  const firstNames = new Set<string>();
  for (const step of steps) {
    if (step.type === 'While' || step.type === 'For') {
      const parser = readLoop(step, source, textOf);
      if (parser) return parser;
    } else if (step.type === 'Case' && isOneOf(step, firstNames) && refuses(step, textOf)) return readCommands(step);
    const text = textOf(step);
    const [, name = '', value = ''] = /^(?:local |readonly )?(\w+)="?([^"]*)"?$/.exec(text) ?? [];
    if (FIRST_ARGUMENT.test(value)) firstNames.add(name);
    else if (/\bshift\b|\$\{?1\b/.test(text) && !/^shift\b/.test(text)) firstNames.add('shifted');
    if (/\bshift\b/.test(text)) firstNames.add('1');
  }
  return null;
}

/** Whether the `case` is on the first argument, and nothing before it has looked at that argument. */
function isOneOf({ word }: Case, firstNames: ReadonlySet<string>): boolean {
  if (firstNames.has('shifted')) return false;
  return FIRST_ARGUMENT.test(word.value) ? !firstNames.has('1') : firstNames.has(word.value.replace(/[${}]/g, ''));
}

/** Whether the first pattern that takes any option ends the script with an error. */
function refuses({ items }: Case, textOf: (node: SyntaxNode) => string): boolean {
  const fallback = items.find(({ pattern }) => pattern.some(({ text }) => /^(?:-{0,2}\*|\\?\?)$/.test(text)));
  const commands = fallback?.body.commands.map(({ command }) => command) ?? [];
  if (commands.some(({ type }) => type !== 'Command')) return false;
  const texts = commands.map(textOf);
  const endsInUsage = /^(?:\w+_)?(?:usage|help)\b/.test(texts.at(-1) ?? '');
  return texts.some((text) => FAILS.test(text)) || (endsInUsage && texts.some((text) => SAYS_UNKNOWN.test(text)));
}

function readCommands({ items }: Case): CommandLine | null {
  const parser = new CommandLine();
  const anything = new CommandLine();
  anything.isOpen = true;
  for (const { value } of items.flatMap(({ pattern }) => pattern)) {
    if (!/^(?:[\w:-]*|\*)$/.test(value)) return null;
    if (value.startsWith('-')) parser.add([value], 'unknown');
    else if (value !== '*' && value !== '') parser.commands.set(value, anything);
  }
  // What follows an option here is read by that option's own branch.
  return parser.options.size > 2 || parser.commands.size === 0 ? null : parser;
}

function readLoop(loop: While | For, source: string, textOf: (node: SyntaxNode) => string): CommandLine | null {
  const header = source.slice(loop.pos, loop.body.pos);
  const [choice, ...others] = loop.body.commands.map(({ command }) => command).filter((node) => node.type === 'Case');
  if (!choice || others.length > 0 || !refuses(choice, textOf)) return null;
  const parser = new CommandLine();
  const letters = /\bgetopts ["']?([\w:]+)["']? /.exec(header)?.[1];
  if (letters !== undefined) {
    if (/--[a-z][\w-]*(?:\)|\||=\*|"? \])/.test(source)) return null;
    for (const [written] of letters.matchAll(/\w:?/g)) parser.add([`-${written[0] ?? ''}`], written[1] ? 1 : 0);
    parser.stopsAtOperand = true;
    return parser;
  }
  if (!/\$#|\$\{?[1@]/.test(header)) return null;
  for (const item of choice.items) {
    const patterns = item.pattern.map(({ value }) => value);
    if (patterns.some((text) => /^-.*[[?(]|^--?\w[\w-]*\*/.test(text))) return null;
    if (/\bbreak\b/.test(textOf(item.body)) && patterns.join() !== '--') return null;
    const takesValue = /\$\{?2\b|\bshift\b[^]{0,200}\bshift\b|\bshift [2-9]/.test(textOf(item.body));
    for (const text of patterns) if (/^--?\w/.test(text)) parser.add([text.replace(/=.*/, '')], takesValue ? 1 : 0);
  }
  if (parser.options.size === 0) return null;
  // An option may also be tested before the loop, or in another one.
  const rest = source.slice(0, choice.pos) + source.slice(choice.end);
  for (const [line] of rest.matchAll(/^[ \t]*-[\w|=*" -]*\)|[=~] "?-[\w-]+"? /gm)) {
    parser.add(line.match(ANY_OPTION) ?? [], 'unknown');
  }
  parser.stopsAtOperand = /=|!=/.test(header.replace(/\$#.{0,8}/, ''));
  return parser;
}
