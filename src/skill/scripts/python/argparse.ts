// Reads the command line that a script builds with argparse.
import type { Node } from 'web-tree-sitter';
import { type Arity, CommandLine } from '../command-line.js';
import type { Aliases } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import { argumentsOf, type CallArguments, dottedName, plainString } from './nodes.js';

const SAME_PARSER = wordSet('add_argument_group add_mutually_exclusive_group add_subparsers');
const TAKES_NO_VALUE = /store_(?:true|false|const)|append_const|count|version|help|BooleanOptionalAction/;
const IS_DYNAMIC =
  /\bparse_known_|\.add_(?:argument|parser)\b(?!\()|\bclass \w+\([\w.]*ArgumentParser|\._(?:actions|add_action|option_string_actions)\b/;
const LIKE_A_PARSER = /parser/i;
const MAX_CHAIN_LENGTH = 8;

/** Null unless the script has one parser, and it can be read. */
export function readArgparse(root: Node, bare: string, aliases: Aliases): CommandLine | null {
  if (!/\.parse_(?:intermixed_)?args\(/.test(bare) || IS_DYNAMIC.test(bare)) return null;
  const reader = new ArgparseReader(aliases, new Set(bare.match(/(?<=\bdef )\w+/g)));
  for (const node of root.descendantsOfType(['function_definition', 'for_statement', 'assignment', 'call'])) {
    reader.read(node);
  }
  return reader.result();
}

class ArgparseReader {
  private readonly variables = new Map<string, CommandLine>();
  private readonly results = new Map<number, CommandLine | null>();
  private readonly roots = new Set<CommandLine>();
  private readonly parents = new Map<CommandLine, CommandLine[]>();
  /** What is added to a parser that cannot be traced, such as a function's parameter. Any parser may have it. */
  private readonly untraced = new CommandLine();
  /** The names that hold such a parser. */
  private readonly untracedNames = new Set<string>();

  constructor(
    private readonly aliases: Aliases,
    private readonly functions: ReadonlySet<string>,
  ) {}

  read(node: Node): void {
    if (node.type === 'call') this.valueOf(node, 0);
    else if (node.type === 'assignment') {
      const name = node.firstChild?.text ?? '';
      const value = this.valueOf(node.childForFieldName('right'), 0);
      if (value) this.variables.set(name, value);
      else this.variables.delete(name);
    } else {
      const bound = node.childForFieldName(node.type === 'for_statement' ? 'left' : 'parameters');
      for (const name of bound?.text.match(/\w+/g) ?? []) this.variables.delete(name);
    }
  }

  result(): CommandLine | null {
    const { roots, parents, untraced } = this;
    for (const [parser, own] of parents) {
      for (const source of [...own, untraced]) {
        for (const [name, arity] of source.options) if (!parser.options.has(name)) parser.add([name], arity);
        parser.isOpen ||= source.isOpen;
        parser.takesOperands ||= source.takesOperands || source.commands.size > 0;
        roots.delete(source);
      }
    }
    // An untraced subcommand may belong to any parser, so its options must not be refused there.
    if (untraced.commands.size > 0) for (const parser of parents.keys()) parser.stopsAtOperand = true;
    return roots.size === 1 ? ([...roots][0] ?? null) : null;
  }

  /** The parser that an expression gives. Each call is applied once, though it is met alone and as a part. */
  private valueOf(node: Node | null | undefined, depth: number): CommandLine | null {
    if (!node || depth > MAX_CHAIN_LENGTH) return null;
    if (node.type === 'identifier' || node.type === 'attribute') return this.variables.get(node.text) ?? null;
    if (node.type !== 'call') return null;
    if (!this.results.has(node.id)) this.results.set(node.id, this.apply(node, depth));
    return this.results.get(node.id) ?? null;
  }

  private apply(call: Node, depth: number): CommandLine | null {
    const callee = dottedName(call.firstChild, this.aliases);
    const method = callee.split('.').at(-1) ?? '';
    const given = argumentsOf(call);
    if (callee === 'argparse.ArgumentParser') {
      const parser = this.create(given);
      this.roots.add(parser);
      return parser;
    }
    if (!SAME_PARSER.has(method) && method !== 'add_argument' && method !== 'add_parser') {
      if (!this.functions.has(callee) && method !== 'set_defaults') this.handOver(given);
      return null;
    }
    const receiver = call.firstChild?.firstChild;
    const parser = this.valueOf(receiver, depth + 1) ?? this.untraced;
    if (parser === this.untraced) this.untracedNames.add(receiver?.text ?? '');
    if (method === 'add_parser') return this.addCommand(parser, given);
    if (method === 'add_argument') addArgument(parser, given);
    if (method === 'add_subparsers' && given.named.has('parser_class')) parser.isOpen = true;
    return method === 'add_argument' ? null : parser;
  }

  private create({ positional, named }: CallArguments): CommandLine {
    const parser = new CommandLine();
    const listed = named.get('parents');
    const parents = (listed?.type === 'list' ? listed.namedChildren : listed ? [null] : []).map((node) =>
      this.valueOf(node, 0),
    );
    parser.allowsPrefix = named.get('allow_abbrev')?.text !== 'False';
    parser.isOpen =
      parents.includes(null) || named.has('prefix_chars') || positional.some(({ type }) => type === 'dictionary_splat');
    this.parents.set(
      parser,
      parents.filter((parent) => parent !== null),
    );
    return parser;
  }

  private addCommand(parser: CommandLine, given: CallArguments): CommandLine {
    const aliases = given.named.get('aliases');
    const others =
      aliases?.type === 'list' || aliases?.type === 'tuple' ? aliases.namedChildren : aliases ? [null] : [];
    const command = this.create(given);
    for (const name of [given.positional[0] ?? given.named.get('name'), ...others].map(plainString)) {
      // A name that is known only at run time may be any word.
      if (name === null) [parser.takesOperands, parser.stopsAtOperand] = [true, true];
      // The same name twice is a choice between two branches of the code.
      else if (parser.commands.has(name)) parser.isOpen = true;
      else parser.commands.set(name, command);
    }
    return command;
  }

  /** Code in another file may add to a parser that it is given. */
  private handOver({ positional, named }: CallArguments): void {
    for (const node of [...positional, ...named.values()]) {
      if (node?.type !== 'identifier' && node?.type !== 'call') continue;
      const isUntraced =
        node.type === 'identifier' && (this.untracedNames.has(node.text) || LIKE_A_PARSER.test(node.text));
      const parser = this.valueOf(node, MAX_CHAIN_LENGTH) ?? (isUntraced ? this.untraced : null);
      if (parser) parser.isOpen = true;
    }
  }
}

function addArgument(parser: CommandLine, { positional, named }: CallArguments): void {
  const names = positional.map(plainString);
  const action = named.get('action');
  const count = named.get('nargs')?.text;
  if (names.includes(null) || /REMAINDER|PARSER|\.\.\./.test(count ?? '')) parser.isOpen = true;
  const options = names.filter((name): name is string => name?.startsWith('-') === true);
  if (options.length === 0) parser.takesOperands = true;
  const hasOwnAction = action !== undefined && action?.type !== 'string';
  const isSure = count === undefined && !hasOwnAction && !named.has('const');
  const arity: Arity = TAKES_NO_VALUE.test(action?.text ?? '') ? 0 : isSure ? 1 : 'unknown';
  parser.add(options, arity);
  if (hasOwnAction) for (const name of options) parser.add([name.replace('--', '--no-')], arity);
}
