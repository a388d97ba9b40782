import type { Node } from 'web-tree-sitter';
import type { Aliases } from '../fact-sheet.js';

const MAX_CHAIN_LENGTH = 8;

/** The dotted name of an expression, with `?` for a start that is not a name. */
export function dottedName(expression: Node | null, aliases: Aliases): string {
  const parts: string[] = [];
  let node = expression;
  while (node?.type === 'attribute' && parts.length < MAX_CHAIN_LENGTH) {
    parts.unshift(node.childForFieldName('attribute')?.text ?? '');
    node = node.childForFieldName('object');
  }
  const start = node?.type === 'identifier' ? (aliases.get(node.text) ?? node.text) : '?';
  return [start, ...parts].join('.');
}

/** What stands between a string's quotes, as it is written. Null for anything but a string. */
export function stringOf(node: Node | null | undefined): string | null {
  if (node?.type !== 'string') return null;
  const { text } = node;
  return text.slice(node.firstChild?.text.length, text.length - (node.lastChild?.text.length ?? 0));
}

/** Whether an expression makes text out of parts: an f-string, `+`, `%` or `.format()`. */
export function isBuiltText(node: Node | undefined): boolean {
  if (node?.type === 'string') return node.namedChildren.some(({ type }) => type === 'interpolation');
  if (node?.type === 'call') return node.childForFieldName('function')?.lastChild?.text === 'format';
  return node?.type === 'binary_operator';
}

/** The text of a string that has no part filled in at run time. */
export function plainString(node: Node | null | undefined): string | null {
  return node && !isBuiltText(node) ? stringOf(node) : null;
}

export interface CallArguments {
  readonly positional: readonly Node[];
  readonly named: ReadonlyMap<string, Node | null>;
}

export function argumentsOf(call: Node): CallArguments {
  const all = call.childForFieldName('arguments')?.namedChildren.filter(({ type }) => type !== 'comment') ?? [];
  const keywords = all.filter(({ type }) => type === 'keyword_argument');
  return {
    positional: all.filter(({ type }) => type !== 'keyword_argument'),
    named: new Map(keywords.map((keyword) => [keyword.firstChild?.text ?? '', keyword.childForFieldName('value')])),
  };
}
