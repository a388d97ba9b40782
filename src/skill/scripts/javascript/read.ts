import type { Node, ObjectPattern } from '@babel/types';
import { FactSheet, type Reading } from '../fact-sheet.js';
import { words } from '../names.js';
import { readCall } from './calls.js';
import { readImport } from './imports.js';
import { type Aliases, dottedName, keyOf, stringOf, type Visit, walk } from './nodes.js';
import { type Dialect, parseJavaScript } from './syntax.js';

const ENVIRONMENTS = words('process.env Bun.env');
const STATUS_PROPERTIES = words('ok status statusCode success');
const ERROR_PARAMETER = /^err(or)?$/;

export function readJavaScript(source: string, dialect: Dialect): FactSheet {
  const sheet = new FactSheet(source);
  const { root, problem } = parseJavaScript(source, dialect);
  sheet.syntaxError = problem;
  const aliases: Aliases = new Map();
  for (const visit of root ? walk(root) : []) {
    readImport(visit, aliases, sheet);
    readNode(visit, aliases, sheet);
  }
  return sheet;
}

function readNode(visit: Visit, aliases: Aliases, sheet: FactSheet): void {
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
      if (callee === 'Deno.env.get') readVariable(stringOf(node.arguments[0]), visit, sheet);
      break;
    }
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      readMember(dottedName(node.object, aliases), keyOf(node.property, node.computed), visit, sheet);
      break;
    case 'VariableDeclarator':
      if (node.id.type === 'ObjectPattern' && ENVIRONMENTS.has(dottedName(node.init, aliases)))
        readPattern(node.id, sheet);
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

function readMember(object: string, property: string | null, visit: Visit, sheet: FactSheet): void {
  const offset = visit.node.start ?? 0;
  if (ENVIRONMENTS.has(object)) readVariable(property, visit, sheet);
  else if (property === 'argv' || (object === 'Deno' && property === 'args')) sheet.sign('takes-arguments', offset);
  else if (object === 'process' && property === 'exitCode') sheet.sign('sets-exit-code', offset);
  else if (STATUS_PROPERTIES.has(property ?? '')) sheet.sign('handles-failure', offset);
}

function readVariable(name: string | null, { node, parent }: Visit, sheet: FactSheet): void {
  if (name === null || !/^[A-Za-z_]\w*$/.test(name) || name in Object.prototype) return;
  const user = parent?.node;
  if (user?.type === 'AssignmentExpression' && user.left === node && user.operator === '=') sheet.assigned.add(name);
  else sheet.variable(name, node.start ?? 0, readingBy(user));
}

function readingBy(user: Node | undefined): Reading {
  switch (user?.type) {
    case 'TSNonNullExpression':
    case 'TemplateLiteral':
    case 'MemberExpression':
      return 'strict';
    case 'LogicalExpression':
      return stringOf(user.right) === '' && user.left.type !== 'LogicalExpression' ? 'lenient' : 'defaulted';
    case 'BinaryExpression':
      return user.operator === '+' ? 'strict' : 'defaulted';
    case 'IfStatement':
    case 'ConditionalExpression':
      return 'defaulted';
    default:
      return 'lenient';
  }
}

function readPattern({ properties }: ObjectPattern, sheet: FactSheet): void {
  for (const property of properties) {
    if (property.type !== 'ObjectProperty') continue;
    const name = keyOf(property.key, property.computed);
    const reading = property.value.type === 'AssignmentPattern' ? 'defaulted' : 'lenient';
    if (name !== null) sheet.variable(name, property.start ?? 0, reading);
  }
}
