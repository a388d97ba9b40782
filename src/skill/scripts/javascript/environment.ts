// Reads how a script uses environment variables, and what it does without them.
import type { Node, ObjectPattern } from '@babel/types';
import type { Aliases, FactSheet } from '../fact-sheet.js';
import { wordSet } from '../names.js';
import type { VariableAccess } from '../needs.js';
import { dottedName, keyOf, type NodeVisit, stops, stringOf } from './nodes.js';

const ENVIRONMENTS = wordSet('process.env Bun.env');
const MAX_STEPS = 12;

export function readEnvironment(visit: NodeVisit, aliases: Aliases, sheet: FactSheet): void {
  const { node } = visit;
  if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression') {
    const isVariable = ENVIRONMENTS.has(dottedName(node.object, aliases));
    if (isVariable) readVariable(keyOf(node.property, node.computed), visit, sheet);
  } else if (node.type === 'CallExpression') {
    if (dottedName(node.callee, aliases) === 'Deno.env.get') readVariable(stringOf(node.arguments[0]), visit, sheet);
  } else if (node.type === 'VariableDeclarator') {
    if (node.id.type === 'ObjectPattern' && ENVIRONMENTS.has(dottedName(node.init, aliases)))
      readPattern(node.id, sheet);
  } else if (node.type === 'Identifier') readTest(node.name, visit, sheet);
}

function readVariable(name: string | null, visit: NodeVisit, sheet: FactSheet): void {
  if (name === null || !/^[A-Za-z_]\w*$/.test(name) || name in Object.prototype) return;
  const user = visit.parent?.node;
  if (user?.type === 'AssignmentExpression' && user.left === visit.node) {
    sheet.assigned.add(name);
    return;
  }
  const whole = wholeValue(visit);
  const isEmptied = whole.node.type === 'LogicalExpression' || visit.parent?.node.type === 'LogicalExpression';
  sheet.variable(name, visit.node.start ?? 0, isEmptied ? 'emptied' : accessBy(user));
  const holder = whole.parent?.node;
  if (holder?.type === 'VariableDeclarator' && holder.id.type === 'Identifier')
    sheet.variables.hold(holder.id.name, name);
  readTest(name, whole, sheet);
}

/** Steps out of what leaves an absent value absent: `?.trim()`, a cast, and `|| ''`. */
function wholeValue(visit: NodeVisit): NodeVisit {
  let value = visit;
  for (let steps = 0; steps < MAX_STEPS && value.parent; steps++) {
    const user = value.parent.node;
    const keeps =
      user.type === 'LogicalExpression'
        ? user.operator !== '&&' && (stringOf(user.right) === '' || user.right.type === 'NullLiteral')
        : user.type.startsWith('TS') ||
          ('callee' in user && user.callee === value.node) ||
          ('object' in user && 'property' in user && keyOf(user.property, false) === 'trim');
    if (!keeps) break;
    value = value.parent;
  }
  return value;
}

function accessBy(user: Node | undefined): VariableAccess {
  switch (user?.type) {
    case 'TSNonNullExpression':
    case 'TemplateLiteral':
    case 'MemberExpression':
      return 'strict';
    case 'BinaryExpression':
      return user.operator === '+' ? 'strict' : 'emptied';
    case 'ArrayExpression':
      return 'emptied';
    default:
      return 'lenient';
  }
}

function readPattern({ properties }: ObjectPattern, sheet: FactSheet): void {
  for (const property of properties) {
    const name = property.type === 'ObjectProperty' ? keyOf(property.key, property.computed) : null;
    if (name === null || property.type !== 'ObjectProperty') continue;
    sheet.variable(name, property.start ?? 0, property.value.type === 'AssignmentPattern' ? 'defaulted' : 'lenient');
    if (property.value.type === 'Identifier') sheet.variables.hold(property.value.name, name);
  }
}

function readTest(name: string, visit: NodeVisit, sheet: FactSheet): void {
  const stopsIfAbsent = stopsWithout(visit);
  if (stopsIfAbsent !== null) sheet.variables.test(name, stopsIfAbsent);
}

/** Follows an absent value up to the statement that tests it. Null if nothing does. */
function stopsWithout(visit: NodeVisit): boolean | null {
  let [current, ifAbsent] = [visit, false];
  for (let steps = 0; steps < MAX_STEPS && current.parent; steps++, current = current.parent) {
    const user = current.parent.node;
    if (user.type === 'UnaryExpression' && user.operator === '!') ifAbsent = !ifAbsent;
    else if (user.type === 'BinaryExpression' && /^[!=]==?$/.test(user.operator)) {
      const { right } = user;
      if (stringOf(right) !== '' && right.type !== 'NullLiteral' && keyOf(right, false) !== 'undefined') return false;
      ifAbsent = user.operator.startsWith('=');
    } else if (user.type === 'LogicalExpression') {
      // Where the other side decides, it is an alternative.
      const isTested = /^(?:IfStatement|(?:Logical|Unary)Expression)$/.test(current.parent.parent?.node.type ?? '');
      if ((user.operator === '&&') === ifAbsent || !isTested) return false;
    } else if (user.type === 'IfStatement') return stops(ifAbsent ? user.consequent : user.alternate);
    else return user.type === 'ConditionalExpression' && user.test === current.node ? false : null;
  }
  return null;
}
