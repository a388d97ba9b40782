// Reads the options or subcommands of a script that refuses all others in a `case`.
import type { Case, For, ParsedScript, Statement, SyntaxNode, While } from 'unbash';
import { CommandLine } from '../command-line.js';

const EXPANSION = /\$\{?\w+/g;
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

  /** The expansions that hold the first argument, while no other step has looked at it. */
  const first = new Set(['1']);
  for (const step of steps) {
    const parser = step.type === 'While' || step.type === 'For' ? readLoop(step, source, textOf) : null;
    if (parser) return parser;
    if (step.type === 'Case' && first.has(nameIn(step.word.value)) && refuses(step, textOf)) return readCommands(step);
    const text = textOf(step);
    const [, name = '', value = ''] = /^(?:local |readonly )?(\w+)="?([^"]*)"?$/.exec(text) ?? [];
    if (first.has(nameIn(value))) first.add(name);
    else if (/^shift\b/.test(text)) first.delete('1');
    else if (text.match(EXPANSION)?.some((used) => first.has(nameIn(used))) || /\bshift\b/.test(text)) first.clear();
  }
  return null;
}

/** The name in `$1` or `${command:-help}`. Empty for any other text. */
function nameIn(text: string): string {
  return /^\$\{?(\w+)(?:\}?|:?[-?][^}]*\})$/.exec(text)?.[1] ?? '';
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
  // With more options than those for help, it is no list of subcommands.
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
  // As in `while [[ $1 == -* ]]`.
  parser.stopsAtOperand = /[=~] \^?"?-/.test(header);
  return parser;
}
