import type { Node } from 'web-tree-sitter';
import { code } from '../../../common/text.js';
import { findLayoutFault, isOutdentedStatement } from './layout.js';

export interface Fault {
  readonly offset: number;
  readonly message: string;
}

/** Valid Python that the grammar does not know: type parameter defaults, template strings and lazy imports. */
const NEWER_SYNTAX = /^\s*(async )?(def|class|type) \w+\[|\b(t|rt|tr)["']|^\s*lazy (import|from) /i;
const PYTHON_2_PRINT = /^print\s+["'\w]/;

/** The source with each string filled with quotes and each comment with spaces, so that offsets stay the same. */
export function bareCode(root: Node, source: string): string {
  const pieces: string[] = [];
  let done = 0;
  for (const { type, startIndex, endIndex } of root.descendantsOfType(['string', 'comment'])) {
    if (startIndex < done) continue;
    pieces.push(source.slice(done, startIndex), (type === 'string' ? '"' : ' ').repeat(endIndex - startIndex));
    done = endIndex;
  }
  return pieces.join('') + source.slice(done);
}

export function findSyntaxFault(root: Node, source: string, bare: string): Fault | null {
  if (root.hasError) return grammarFault(root, source, bare);
  const print = root.descendantsOfType('print_statement').find(({ text }) => PYTHON_2_PRINT.test(text));
  if (print) return { offset: print.startIndex, message: '`print` needs parentheses in Python 3' };
  return findLayoutFault(bare);
}

function grammarFault(root: Node, source: string, bare: string): Fault | null {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) node = inner;
  const offset = node.startIndex;
  const lineEnd = source.indexOf('\n', offset);
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? undefined : lineEnd).trim();
  if (NEWER_SYNTAX.test(line) || isOutdentedStatement(bare, offset)) return null;
  if (node.isMissing && !node.isNamed) return { offset, message: `${code(node.type)} is missing` };
  return { offset, message: `the syntax is invalid at or after ${code(line, 60)}` };
}
