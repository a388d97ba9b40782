import {
  type Assignment,
  forEachChild,
  type ParameterExpansionPart,
  parse,
  type Redirect,
  type SyntaxNode,
} from 'unbash';
import { FactSheet } from '../fact-sheet.js';
import type { VariableAccess } from '../needs.js';
import { readCommand } from './commands.js';
import { readBranch, readChain } from './guards.js';
import { readOptions } from './options.js';
import { OwnFolder } from './own-folder.js';

/** By convention, environment variables have upper-case names. */
const ENVIRONMENT_NAME = /^[A-Z][A-Z\d_]+$/;
const OWN_VALUE = /^\$\{?(\w+)(?:\}?$|:?[-=?])/;
const PRESENCE_TEST = /-([nz]) "?$/;
const TEST_COMMAND = /^(\[|test |\(\(|true$|:$)/;
const STOPS_ON_UNSET = /^[ \t]*set (?:[-\w]{1,20} ){0,4}(?:-[a-zA-Z]{0,9}u|nounset)/m;
/** A condition that hides a program's errors tests whether the program is installed. */
const SILENCED_TEST = /^(?:! )?`?([\w-]+) [^\n]{0,300}(?:2>&1|[2&]> ?\/dev\/null)/;

interface ShellReader {
  readonly source: string;
  readonly sheet: FactSheet;
  readonly stopsOnUnset: boolean;
  readonly ownFolder: OwnFolder;
  readonly errors: { readonly message: string; readonly pos: number }[];
}

/** Null if the script nests deeper than the parser follows. */
export function readShell(source: string): FactSheet | null {
  const sheet = new FactSheet(source);
  const stopsOnUnset = STOPS_ON_UNSET.test(source);
  const reader: ShellReader = { source, sheet, stopsOnUnset, ownFolder: new OwnFolder(), errors: [] };
  const script = parse(source);
  const pending: SyntaxNode[] = [script];
  for (let node = pending.pop(); node; node = pending.pop()) {
    // Positions inside escaped backticks count from another string.
    if (node.type === 'Script' && node.source !== undefined) continue;
    readNode(node, reader);
    const children: SyntaxNode[] = [];
    forEachChild(node, (child) => children.push(child));
    for (const child of children.reverse()) pending.push(child);
  }
  if (reader.errors.some(({ message }) => message.startsWith('maximum '))) return null;

  const [error] = reader.errors.sort((a, b) => a.pos - b.pos);
  if (error) {
    const clause = error.message.split(/'([^']+)'/);
    sheet.syntaxError = { line: sheet.lineAt(Math.min(error.pos, source.trimEnd().length)), clause };
  }
  sheet.commandLine = readOptions(script, source);
  if (/^#!.{0,100} -[a-z]*e/.test(source)) sheet.sign('handles-failure', 0);
  // A wrapper exits with the status of the one program that it starts.
  const last = script.commands.at(-1);
  if (last?.command.type === 'Command' && sheet.onlyStartsProgramFrom(last.pos))
    sheet.sign('handles-failure', last.pos);
  const action = script.commands.find(({ command }) => command.type !== 'Function');
  if (action) sheet.sign('acts-on-load', action.pos);
  return sheet;
}

function readNode(node: SyntaxNode, reader: ShellReader): void {
  const { sheet, source } = reader;
  const isRealCommand = ({ pos, end }: SyntaxNode): boolean =>
    !TEST_COMMAND.test(source.slice(pos, end).replace(/^! /, ''));
  switch (node.type) {
    case 'Script':
      reader.errors.push(...(node.errors?.slice(0, 100) ?? []));
      break;
    case 'Command':
      readCommand(node, sheet, reader.ownFolder);
      break;
    case 'Function':
      sheet.functions.add(node.name.value);
      sheet.name(node.name.value, node.pos);
      sheet.sign('defines-functions', node.pos);
      break;
    case 'Assignment':
      readAssignment(node, sheet);
      if (node.value.type === 'Word') reader.ownFolder.assign(node.name, node.value.text);
      break;
    case 'For':
    case 'Select':
      sheet.assigned.add(node.name.value);
      break;
    case 'ArithmeticBinary':
      if (node.operator === '=' && node.left.type === 'ArithmeticWord') sheet.assigned.add(node.left.value);
      break;
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      readExpansion(node.type === 'SimpleExpansion' ? { ...node, parameter: node.text.slice(1) } : node, reader);
      break;
    case 'Redirect':
      readRedirect(node, sheet);
      break;
    case 'HereDoc':
      sheet.message(node.body.text, node.pos);
      break;
    case 'AndOr':
      readChain(node, source, sheet);
      if (node.commands.slice(0, -1).some(isRealCommand)) sheet.sign('handles-failure', node.pos);
      break;
    case 'If':
    case 'Elif': {
      readBranch(node, source, sheet);
      if (isRealCommand(node.clause)) sheet.sign('handles-failure', node.pos);
      const tried = SILENCED_TEST.exec(source.slice(node.clause.pos, node.clause.end))?.[1];
      if (tried !== undefined) sheet.probed.add(tried);
      break;
    }
    case 'TestUnary':
      if (/^-[efdsrwx]$/.test(node.operator)) sheet.sign('tests-path', node.pos);
      break;
    case 'CaseItem':
      for (const { value, pos } of node.pattern) sheet.message(value, pos);
      if (node.pattern.some(({ value }) => value.startsWith('-'))) sheet.sign('has-options', node.pos);
      break;
    default:
  }
}

function readAssignment({ name, value, pos }: Assignment, sheet: FactSheet): void {
  sheet.name(name, pos);
  // `NAME=${NAME:-default}` reads the environment.
  const copied = value.type === 'Word' ? OWN_VALUE.exec(value.value)?.[1] : undefined;
  if (copied !== name) sheet.assigned.add(name);
  if (copied !== undefined) sheet.variables.hold(name, copied);
  for (const word of value.type === 'Word' ? [value] : value.elements) sheet.literal(word.value, word.pos);
}

type ShellExpansion = Pick<ParameterExpansionPart, 'parameter' | 'pos'> &
  Partial<Pick<ParameterExpansionPart, 'operation'>>;

function readExpansion(
  { parameter, operation, pos }: ShellExpansion,
  { sheet, source, stopsOnUnset }: ShellReader,
): void {
  const fallback = operation?.type === 'Default' ? operation : null;
  const test = PRESENCE_TEST.exec(source.slice(Math.max(0, pos - 4), pos))?.[1];
  const aborts = fallback?.operator.endsWith('?') ?? false;
  if (fallback) sheet.literal(fallback.operand.value, pos);
  if (aborts) sheet.sign(['validates-input', 'reports-errors'], pos);
  if (parameter === '?' || parameter === 'PIPESTATUS') sheet.sign('handles-failure', pos);
  if (/^[1-9@*#]$/.test(parameter)) sheet.sign('takes-arguments', pos);
  if (parameter === '#' || (test === 'z' && /^[1-9]$/.test(parameter))) sheet.sign('validates-input', pos);
  if (!ENVIRONMENT_NAME.test(parameter)) return;

  // An unset variable is empty in the shell, and scripts count on that for their optional settings.
  let access: VariableAccess = aborts || stopsOnUnset ? 'strict' : 'lenient';
  if (fallback && !aborts) access = fallback.operand.value === '' ? 'emptied' : 'defaulted';
  else if (test !== undefined) access = 'emptied';
  // In `${A:-$B}`, the second is only a fallback.
  if (!aborts && /\$\{\w+:?-"?$/.test(source.slice(Math.max(0, pos - 80), pos))) access = 'defaulted';
  if (aborts) sheet.variables.test(parameter, true);
  sheet.variable(parameter, pos, access);
}

function readRedirect({ operator, target, descriptor, pos }: Redirect, sheet: FactSheet): void {
  const path = target?.value ?? '';
  if (!descriptor && ((operator === '>&' && path === '2') || path === '/dev/stderr')) sheet.sign('reports-errors', pos);
  if (path.startsWith('/dev/') || operator.endsWith('&')) return;
  sheet.sign(operator === '<' ? 'reads-files' : 'writes-files', pos);
}
