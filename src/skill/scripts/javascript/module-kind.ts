import type { Node } from '@babel/types';
import type { ScriptFacts } from '../script.js';
import { walk } from './nodes.js';

const MAY_BE_COMMON_JS = /\brequire[(.]|\bmodule\.exports\b|\b__(?:dir|file)name\b/;
const COMMON_JS_NAME = /^(?:require|module|__dirname|__filename)$/;

/** What ties a script to one of Node's two kinds of module. */
export function readModuleSyntax(root: Node, source: string): ScriptFacts['moduleSyntax'] {
  const statements = root.type === 'File' ? root.program.body : [];
  const statement = statements.find(({ type }) => /^(?:Import|Export\w+)Declaration$/.test(type));
  const esm = statement ? (statement.type === 'ImportDeclaration' ? 'import' : 'export') : null;
  return { esm, commonJs: MAY_BE_COMMON_JS.test(source) ? commonJsNameIn(root) : null };
}

/** A name that only CommonJS defines, and that the script uses without defining it, testing for it or catching. */
function commonJsNameIn(root: Node): string | null {
  const [used, provided] = [new Set<string>(), new Set<string>()];
  for (const { node, parent, tried } of walk(root)) {
    if (node.type !== 'Identifier' || !COMMON_JS_NAME.test(node.name) || !parent) continue;
    const user = parent.node;
    if (user.type === 'UnaryExpression' && user.operator === 'typeof') return null;
    const isRead =
      user.type === 'MemberExpression' ? user.object === node : /^(?:Call|Binary)Expression$|^Template/.test(user.type);
    if (!isRead) provided.add(node.name);
    else if (!tried) used.add(node.name);
  }
  return [...used].find((name) => !provided.has(name)) ?? null;
}
