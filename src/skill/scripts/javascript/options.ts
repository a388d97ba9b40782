// Reads the command line that a script declares with Node's `parseArgs` or with commander.
import type { CallExpression, NewExpression, Node } from '@babel/types';
import { CommandLine } from '../command-line.js';
import type { Aliases } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import { dottedName, keyOf, walk } from './nodes.js';

/** The script looks at its arguments itself, and may handle some before the parser does. */
const READS_ARGUMENTS = /\bargv\b(?!\[[01]\]|\.length|\.slice\(2\)\.length)/g;
const GIVES_ARGUMENTS = /(?:\bargs: *|\.parse(?:Async)?\()(?:process\.|Bun\.)?argv\b(?:\.slice\(2\))?\s*[,)}]/g;
const ADDS_NO_OPTION = wordSet(`
  name description summary usage action hook opts optsWithGlobals parse parseAsync addHelpText showHelpAfterError
  showSuggestionAfterError help outputHelp helpInformation error exitOverride configureHelp configureOutput
  allowExcessArguments helpOption`);
const MAX_CHAIN_LENGTH = 200;

/** Null unless the script has one parser, and it can be read. */
export function readOptions(root: Node, source: string, aliases: Aliases): CommandLine | null {
  const usesCommander = [...aliases.values()].some((name) => name.startsWith('commander'));
  if (!usesCommander && !(source.includes('parseArgs') && source.includes('util'))) return null;
  if (source.replace(GIVES_ARGUMENTS, '').search(READS_ARGUMENTS) >= 0) return null;
  const nodes = Array.from(walk(root), ({ node }) => node);
  return usesCommander ? new CommanderReader(aliases).read(nodes) : readParseArgs(nodes, aliases);
}

function plainString(node: Node | undefined): string | null {
  return node?.type === 'StringLiteral' ? node.value : null;
}

function readParseArgs(nodes: readonly Node[], aliases: Aliases): CommandLine | null {
  const calls = nodes.filter((node) => node.type === 'CallExpression');
  const [call, second] = calls.filter(({ callee }) => dottedName(callee, aliases) === 'util.parseArgs');
  const objects = new Map<string, Node | null>();
  for (const node of nodes) {
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier') {
      objects.set(node.id.name, objects.has(node.id.name) ? null : (node.init ?? null));
    }
  }
  const fieldsOf = (written: Node | undefined): Map<string, Node> | null => {
    const named = written?.type === 'Identifier' ? objects.get(written.name) : written;
    const node = named?.type === 'TSAsExpression' ? named.expression : named;
    if (node?.type !== 'ObjectExpression') return null;
    const fields = new Map<string, Node>();
    for (const property of node.properties) {
      const key = property.type === 'ObjectProperty' ? keyOf(property.key, property.computed) : null;
      if (key === null || property.type !== 'ObjectProperty') return null;
      fields.set(key, property.value);
    }
    return fields;
  };

  const config = second ? null : fieldsOf(call?.arguments[0]);
  const options = fieldsOf(config?.get('options'));
  const strict = config?.get('strict');
  if (!options || (strict && !(strict.type === 'BooleanLiteral' && strict.value))) return null;
  const parser = new CommandLine();
  for (const [name, value] of options) {
    const fields = fieldsOf(value);
    if (!fields) return null;
    const short = plainString(fields.get('short')) ?? (name.length === 1 ? name : null);
    parser.add([`--${name}`, ...(short ? [`-${short}`] : [])], plainString(fields.get('type')) === 'string' ? 1 : 0);
    if (config?.has('allowNegative')) parser.add([`--no-${name}`], 0);
  }
  return parser;
}

class CommanderReader {
  private readonly variables = new Map<string, CommandLine>();
  private readonly results = new Map<Node, CommandLine | null>();
  private readonly owners = new Map<CommandLine, CommandLine>();
  private readonly roots: CommandLine[] = [];
  private isDynamic = false;

  constructor(private readonly aliases: Aliases) {}

  read(nodes: readonly Node[]): CommandLine | null {
    for (const [name, meaning] of this.aliases) {
      if (meaning === 'commander.program') this.variables.set(name, this.createRoot());
    }
    for (const node of nodes) {
      if (node.type === 'CallExpression') this.valueOf(node, 0);
      else if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier') {
        const value = this.valueOf(node.init, 0);
        if (value) this.variables.set(node.id.name, value);
      }
    }
    return this.isDynamic || this.roots.length !== 1 ? null : (this.roots[0] ?? null);
  }

  private createRoot(): CommandLine {
    const root = new CommandLine();
    root.sharesOptions = true;
    this.roots.push(root);
    return root;
  }

  private valueOf(node: Node | null | undefined, depth: number): CommandLine | null {
    if (node?.type === 'Identifier') return this.variables.get(node.name) ?? null;
    if (node?.type !== 'CallExpression' && node?.type !== 'NewExpression') return null;
    if (depth > MAX_CHAIN_LENGTH) return null;
    if (!this.results.has(node)) this.results.set(node, this.apply(node, depth));
    return this.results.get(node) ?? null;
  }

  private apply({ callee, arguments: given }: CallExpression | NewExpression, depth: number): CommandLine | null {
    if (dottedName(callee, this.aliases) === 'commander.Command') return this.createRoot();
    // Other code may add to a command that it is given.
    if (given.some((node) => this.valueOf(node, depth + 1))) this.isDynamic = true;
    if (callee.type !== 'MemberExpression') return null;
    const method = keyOf(callee.property, callee.computed) ?? '';
    const command = this.valueOf(callee.object, depth + 1);
    if (!command) {
      if (/^(?:command|option|requiredOption|addOption)$/.test(method)) this.isDynamic = true;
      return null;
    }
    const text = plainString(given[0]);
    if (method === 'command' && text !== null && given.length === 1) return this.addCommand(command, text);
    if (method === 'alias' && text !== null) this.owners.get(command)?.commands.set(text, command);
    else if (method === 'version') addOption(command, plainString(given[1]) ?? '-V, --version');
    else if (/^(?:option|requiredOption)$/.test(method) && text !== null) addOption(command, text);
    else if (/^(?:action|arguments?)$/.test(method)) command.takesOperands = true;
    else if (!ADDS_NO_OPTION.has(method)) this.isDynamic = true;
    return method.startsWith('opts') ? null : command;
  }

  private addCommand(owner: CommandLine, declaration: string): CommandLine {
    const [name = ''] = declaration.split(' ');
    const command = new CommandLine();
    command.sharesOptions = true;
    owner.commands.set(name, command);
    if (!owner.commands.has('help')) owner.commands.set('help', new CommandLine());
    if (name === '*') owner.isOpen = true;
    this.owners.set(command, owner);
    return command;
  }
}

function addOption(command: CommandLine, declaration: string): void {
  const arity = /\[|\.\.\./.test(declaration) ? 'unknown' : declaration.includes('<') ? 1 : 0;
  command.add(declaration.match(/(?<![\w<[-])--?\w[\w-]*/g) ?? [], arity);
}
