import { parse, type ParseError, parseExpression, type ParserOptions, type ParserPlugin } from '@babel/parser';
import type { Node } from '@babel/types';
import { type Aliases, FactSheet } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import type { SyntaxProblem } from '../script.js';
import { readCall } from './calls.js';
import { readEnvironment } from './environment.js';
import { readImport } from './imports.js';
import { readModuleSyntax } from './module-kind.js';
import { dottedName, keyOf, type NodeVisit, stops, stringOf, walk } from './nodes.js';
import { readOptions } from './options.js';

const STATUS_PROPERTIES = wordSet('ok status statusCode success');
/** A `try` this short is there for one step. A longer one that stops the script is its main guard. */
const SHORT_BLOCK = 4;
const ERROR_PARAMETER = /^err(or)?$/;

export function readJavaScript(source: string, dialect: SourceDialect): FactSheet {
  const sheet = new FactSheet(source);
  const { root, problem } = parseJavaScript(source, dialect);
  sheet.syntaxError = problem;
  const aliases: Aliases = new Map();
  for (const visit of root ? walk(root) : []) {
    readImport(visit, aliases, sheet);
    readEnvironment(visit, aliases, sheet);
    readNode(visit, aliases, sheet);
  }
  // `spawn` and `spawnSync` do not throw for an absent program. A script that tests for one compares the error's code.
  if (root && /\.on(?:ce)?\(["']error|\bENOENT\b|\.error\)/.test(source)) {
    for (const { index } of source.matchAll(/\b(?:\w+\.)?spawn(?:Sync)?\(/g)) sheet.caught.add(index, index + 1);
  }
  if (root) sheet.commandLine = readOptions(root, source, aliases);
  if (root && !dialect.isTypeScript) sheet.moduleSyntax = readModuleSyntax(root, source);
  return sheet;
}

function readNode(visit: NodeVisit, aliases: Aliases, sheet: FactSheet): void {
  const { node } = visit;
  const offset = node.start ?? 0;
  switch (node.type) {
    case 'Program':
      if (node.body.some(isAction)) sheet.sign('acts-on-load', offset);
      break;
    case 'Identifier':
      sheet.name(node.name, offset);
      break;
    case 'StringLiteral':
    case 'TemplateLiteral': {
      const text = stringOf(node) ?? '';
      const isCompared = visit.parent?.node.type === 'SwitchCase' || visit.parent?.node.type === 'BinaryExpression';
      if (visit.parent?.node.type !== 'JSXAttribute') sheet.literal(text, offset);
      if (isCompared && /^--[a-z]/.test(text)) sheet.sign('has-options', offset);
      break;
    }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression': {
      const callee = dottedName(node.callee, aliases);
      readCall(callee, node.arguments, offset, aliases, sheet);
      break;
    }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      readMember(dottedName(node.object, aliases), keyOf(node.property, node.computed), visit, sheet);
      break;
    case 'TryStatement':
      if (node.handler && (node.block.body.length <= SHORT_BLOCK || !stops(node.handler.body)))
        sheet.caught.add(offset, node.block.end ?? 0);
      break;
    case 'CatchClause':
      sheet.sign('handles-failure', offset);
      break;
    case 'IfStatement':
      if (node.test.type === 'Identifier' && ERROR_PARAMETER.test(node.test.name))
        sheet.sign('handles-failure', offset);
      if (isRejection(node.consequent, aliases)) sheet.sign('validates-input', offset);
      break;
    case 'ThrowStatement':
      sheet.sign('reports-errors', offset);
      break;
    case 'FunctionDeclaration':
    case 'ClassMethod':
      sheet.sign('defines-functions', offset);
      break;
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      if (visit.parent?.node.type === 'VariableDeclarator') sheet.sign('defines-functions', offset);
      break;
    default:
  }
}

function isAction(statement: Node): boolean {
  if (statement.type === 'ExpressionStatement') return statement.expression.type !== 'AssignmentExpression';
  return statement.type.endsWith('Statement');
}

/** Whether a branch ends by leaving the program. */
function isRejection(branch: Node, aliases: Aliases): boolean {
  const last = branch.type === 'BlockStatement' ? branch.body.at(-1) : branch;
  if (last?.type !== 'ExpressionStatement' || last.expression.type !== 'CallExpression') return false;
  const [status] = last.expression.arguments;
  return (
    dottedName(last.expression.callee, aliases) === 'process.exit' &&
    status?.type === 'NumericLiteral' &&
    status.value > 0
  );
}

function readMember(object: string, property: string | null, visit: NodeVisit, sheet: FactSheet): void {
  const offset = visit.node.start ?? 0;
  if (property === 'argv' || (object === 'Deno' && property === 'args')) sheet.sign('takes-arguments', offset);
  else if (object === 'process' && property === 'exitCode') sheet.sign('sets-exit-code', offset);
  else if (STATUS_PROPERTIES.has(property ?? '')) sheet.sign('handles-failure', offset);
}

interface SourceDialect {
  readonly isTypeScript: boolean;
  readonly allowsJsx: boolean;
}

interface ParsedJavaScript {
  readonly root: Node | null;
  readonly problem: SyntaxProblem | null;
}

/** Whatever runs the script may wrap it in a function, or treat it as either kind of module. */
const TOLERANT: ParserOptions = {
  sourceType: 'unambiguous',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowNewTargetOutsideFunction: true,
  allowUndeclaredExports: true,
  attachComment: false,
  errorRecovery: true,
};

function parseJavaScript(source: string, dialect: SourceDialect): ParsedJavaScript {
  const { isTypeScript } = dialect;
  const options = { ...TOLERANT, plugins: pluginsFor(source, dialect) };
  const asProgram = attempt(() => parse(source, options), isTypeScript);
  if (asProgram.problem === null) return asProgram;
  // A file that is handed to a browser's `evaluate` may be one bare function.
  const asExpression = attempt(() => parseExpression(source, options), isTypeScript);
  return asExpression.problem === null ? asExpression : asProgram;
}

function pluginsFor(source: string, { isTypeScript, allowsJsx }: SourceDialect): ParserPlugin[] {
  const plugins: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (allowsJsx) plugins.push('jsx');
  if (isTypeScript) plugins.push('typescript');
  else if (source.includes('@flow')) plugins.push('flow');
  return plugins;
}

function attempt(run: () => Node & { errors?: ParseError[] | null }, isTypeScript: boolean): ParsedJavaScript {
  try {
    const root = run();
    // Where Babel can go on, it differs from the TypeScript compiler too often to be trusted.
    const error = isTypeScript ? undefined : root.errors?.[0];
    return { root, problem: error ? describe(error) : null };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { root: null, problem: describe(error as ParseError) };
  }
}

function describe({ message, loc }: ParseError): SyntaxProblem {
  const clause = message
    .replace(/\.? \(\d+:\d+\)$/, '')
    .replace(/^This experimental syntax requires.*/, 'this syntax is not standard')
    .replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase())
    .split(/("[^"]+"|'[^']+')/)
    .map((piece, index) => (index % 2 === 0 ? piece : piece.slice(1, -1)));
  return { line: loc.line, clause };
}
