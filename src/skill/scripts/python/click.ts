// Reads the command line that a script declares with click or typer.
import type { Node } from 'web-tree-sitter';
import { CommandLine } from '../command-line.js';
import type { Aliases } from '../fact-sheet.js';
import { argumentsOf, type CallArguments, dottedName, plainString } from './nodes.js';

const IS_DYNAMIC =
  /\.(?:add_command|add_typer|params)\b|\b(?:cls|chain|params|token_normalize_func|ignore_unknown_options) ?=|\)\(\w+\)/;
const PASSES_ON = /ignore_unknown_options|allow_interspersed_args|token_normalize_func/;
const ADDS_NO_OPTION = /^click\.(?:argument|pass_context|pass_obj|help_option)$/;

interface Decorator extends CallArguments {
  readonly callee: string;
}

interface Definition {
  readonly name: string;
  readonly parameters: readonly Node[];
  readonly decorators: readonly Decorator[];
}

/** Null unless the script has one top command, and it can be read. */
export function readClick(root: Node, bare: string, aliases: Aliases): CommandLine | null {
  if (!/\b(?:click|typer)\b/.test(bare) || IS_DYNAMIC.test(bare) || PASSES_ON.test(root.text)) return null;
  const definitions = root.descendantsOfType('decorated_definition').map((node) => definitionOf(node, aliases));
  const registered = definitions.flatMap(({ decorators }) => decorators).filter(isCommand);
  // A command that is registered by a plain call, as in a loop, is not among the definitions.
  if ((bare.match(/\.command\(/g)?.length ?? 0) > registered.length) return null;
  return /\btyper\b/.test(bare) ? readTyper(root, definitions, aliases) : readCommands(definitions);
}

function definitionOf(node: Node, aliases: Aliases): Definition {
  const definition = node.childForFieldName('definition') ?? node;
  const decorators = node.namedChildren.flatMap(({ type, firstNamedChild: used }) => {
    if (type !== 'decorator' || !used) return [];
    return [{ callee: dottedName(used.type === 'call' ? used.firstChild : used, aliases), ...argumentsOf(used) }];
  });
  const parameters = definition.childForFieldName('parameters')?.namedChildren ?? [];
  return { name: definition.childForFieldName('name')?.text ?? '', parameters, decorators };
}

function isCommand({ callee }: Decorator): boolean {
  return /\.(?:command|group)$/.test(callee);
}

function readCommands(definitions: readonly Definition[]): CommandLine | null {
  const groups = new Map<string, CommandLine>();
  const roots: CommandLine[] = [];
  for (const { name, decorators } of definitions) {
    const declaration = decorators.find(isCommand);
    if (!declaration) continue;
    const command = new CommandLine();
    for (const decorator of decorators) if (decorator !== declaration) addParameter(command, decorator);
    const owner = declaration.callee.replace(/\.\w+$/, '');
    const group = groups.get(owner);
    if (owner === 'click') roots.push(command);
    else if (group) register(group, command, name, declaration);
    else return null;
    groups.set(name, command);
    // Other files may add commands to a group.
    if (declaration.callee.endsWith('group')) command.stopsAtOperand = true;
  }
  return roots.length === 1 ? (roots[0] ?? null) : null;
}

function addParameter(command: CommandLine, { callee, positional, named }: Decorator): void {
  const names = positional.map(plainString);
  if (callee === 'click.argument') command.takesOperands = true;
  if (callee === 'click.version_option') command.add(['--version', ...optionsIn(names)], 0);
  else if (callee === 'click.option' && !names.includes(null)) {
    const isFlag = named.has('is_flag') || named.has('count') || names.some((name) => name?.includes('/'));
    command.add(optionsIn(names), isFlag ? 0 : 'unknown');
  } else if (!ADDS_NO_OPTION.test(callee)) command.isOpen = true;
}

/** `--color/--no-color` is two options. */
function optionsIn(declarations: readonly (string | null)[]): string[] {
  return declarations.flatMap((text) => text?.split(/ ?\/ ?/) ?? []).filter((name) => name.startsWith('-'));
}

function register(group: CommandLine, command: CommandLine, name: string, { positional, named }: Decorator): void {
  const given = positional[0] ?? named.get('name');
  // Versions of click differ in how they make a name from the function's.
  const dashed = name.toLowerCase().replaceAll('_', '-');
  const names = given ? [plainString(given)] : [dashed, name, dashed.replace(/-(?:command|cmd|group|grp)$/, '')];
  for (const each of names) {
    if (each === null) group.takesOperands = true;
    else group.commands.set(each, command);
  }
}

function readTyper(root: Node, definitions: readonly Definition[], aliases: Aliases): CommandLine | null {
  const calls = root.descendantsOfType('call');
  const callsOf = (name: string): Node[] => calls.filter((call) => dottedName(call.firstChild, aliases) === name);
  if (callsOf('typer.Typer').length !== 1) return null;
  // An option may be declared in a type alias, away from the commands that use it.
  const elsewhere = root.namedChildren
    .filter(({ type }) => type !== 'decorated_definition')
    .flatMap((node) => optionsIn(node.descendantsOfType('string').map(plainString)));
  const app = new CommandLine();
  let isGroup = false;
  for (const { name, parameters, decorators } of definitions) {
    const declaration = decorators.find((each) => isCommand(each) || each.callee.endsWith('.callback'));
    if (!declaration) continue;
    const command = isCommand(declaration) ? new CommandLine() : app;
    if (command === app) isGroup = true;
    else register(app, command, name, declaration);
    command.isOpen = decorators.length > 1;
    command.add(elsewhere, 'unknown');
    for (const parameter of parameters) addTyperParameter(command, parameter);
  }
  // An app with one command and no callback is that command.
  const [first = null, second] = new Set(app.commands.values());
  const top = isGroup || second ? app : first;
  top?.add(['--install-completion', '--show-completion'], 'unknown');
  return top;
}

function addTyperParameter(command: CommandLine, parameter: Node): void {
  const name = /^\w+/.exec(parameter.text)?.[0].toLowerCase().replaceAll('_', '-') ?? '';
  const declared = optionsIn(parameter.descendantsOfType('string').map(plainString));
  if (parameter.text.includes('Argument(')) command.takesOperands = true;
  else command.add(declared.length > 0 ? declared : [`--${name}`, `--no-${name}`], 'unknown');
}
