import type { Node } from '@babel/types';
import type { Aliases } from '../fact-sheet.js';

const MAX_CHAIN_LENGTH = 8;

export interface NodeVisit {
  readonly node: Node;
  readonly parent: NodeVisit | null;
  /** Inside the first block of a `try`. */
  readonly tried: boolean;
}

/** Every node, parents first and in the order of the source. It keeps its own stack, so depth is no limit. */
export function* walk(root: Node): Generator<NodeVisit> {
  const pending: NodeVisit[] = [{ node: root, parent: null, tried: false }];
  for (let visit = pending.pop(); visit; visit = pending.pop()) {
    yield visit;
    const { node } = visit;
    const children: Node[] = [];
    for (const value of Object.values(node)) {
      if (isNode(value)) children.push(value);
      else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
    }
    for (const child of children.reverse()) {
      const tried = visit.tried || (node.type === 'TryStatement' && child === node.block);
      pending.push({ node: child, parent: visit, tried });
    }
  }
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

/** The name of a key or property, whether it is written bare or as a string. */
export function keyOf(key: Node, computed: boolean): string | null {
  if (key.type === 'StringLiteral') return key.value;
  return key.type === 'Identifier' && !computed ? key.name : null;
}

/** The dotted name of an expression, with `?` for each part that is not a name. */
export function dottedName(expression: Node | null | undefined, aliases: Aliases): string {
  const parts: string[] = [];
  let node = expression;
  while (
    (node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression') &&
    parts.length < MAX_CHAIN_LENGTH
  ) {
    parts.unshift(keyOf(node.property, node.computed) ?? '?');
    node = node.object;
  }
  const start = node?.type === 'Identifier' ? (aliases.get(node.name) ?? node.name) : moduleName(loadedBy(node) ?? '?');
  return [start, ...parts].join('.');
}

/** A string's text, with `${}` for each part that is filled in. Null for anything but a string. */
export function stringOf(node: Node | null | undefined): string | null {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw).join('${}') : null;
}

/** The specifier in `require('x')` or `await import('x')`. */
export function loadedBy(expression: Node | null | undefined): string | null {
  const node = expression?.type === 'AwaitExpression' ? expression.argument : expression;
  if (node?.type !== 'CallExpression') return null;
  const loads = node.callee.type === 'Import' || (node.callee.type === 'Identifier' && node.callee.name === 'require');
  return loads ? stringOf(node.arguments[0]) : null;
}

/** Whether a branch ends by throwing, or by leaving the program with an error. */
export function stops(branch: Node | null | undefined): boolean {
  const statements = branch?.type === 'BlockStatement' ? branch.body.slice(-2) : [branch];
  return statements.some((node) => {
    if (node?.type === 'ThrowStatement') return true;
    const last =
      node?.type === 'ReturnStatement' ? node.argument : node?.type === 'ExpressionStatement' ? node.expression : null;
    if (last?.type === 'NumericLiteral') return last.value > 0;
    const name = dottedName(
      last?.type === 'CallExpression' ? last.callee : last?.type === 'AssignmentExpression' ? last.left : null,
      new Map(),
    );
    return /^(?:\w+\.exit(?:Code)?|(?:die|fail|fatal|abort|exit|usage)\w*)$/.test(name);
  });
}

/** `node:fs/promises` and `fs-extra` have the calls of `fs`. */
export function moduleName(specifier: string): string {
  return specifier.replace(/^node:|\/promises$|-extra$/g, '');
}
