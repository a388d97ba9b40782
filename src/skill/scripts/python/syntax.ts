import type { Node } from 'web-tree-sitter';
import type { SyntaxProblem } from '../script.js';

interface PythonSyntaxError {
  readonly offset: number;
  readonly clause: SyntaxProblem['clause'];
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

export function findSyntaxError(root: Node, source: string, bare: string): PythonSyntaxError | null {
  if (root.hasError) return grammarError(root, source, bare);
  const print = root.descendantsOfType('print_statement').find(({ text }) => PYTHON_2_PRINT.test(text));
  if (print) return { offset: print.startIndex, clause: ['`print` needs parentheses in Python 3'] };
  return findIndentationError(bare);
}

function grammarError(root: Node, source: string, bare: string): PythonSyntaxError | null {
  let node = root;
  for (let inner: Node | undefined = root; inner; inner = node.children.find((child) => child.hasError)) node = inner;
  const offset = node.startIndex;
  const lineEnd = source.indexOf('\n', offset);
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1, lineEnd < 0 ? undefined : lineEnd).trim();
  if (NEWER_SYNTAX.test(line) || isOutdentedStatement(bare, offset)) return null;
  if (node.isMissing && !node.isNamed) return { offset, clause: ['', node.type, ' is missing'] };
  return { offset, clause: ['the syntax is invalid at or after ', line] };
}

const TAB_STOP = 8;

interface LogicalLine {
  readonly offset: number;
  readonly text: string;
  /** Python measures an indent twice, with a tab as eight columns and as one, and both must give the same order. */
  readonly columns: number;
  readonly characters: number;
  readonly opensBlock: boolean;
}

/**
 * Applies Python's indentation rules, since tree-sitter accepts most such errors. Strings and comments must be blanked.
 */
function findIndentationError(bare: string): PythonSyntaxError | null {
  const margin = { columns: 0, characters: 0 };
  const open = [margin];
  let previous: LogicalLine | undefined;
  for (const line of logicalLines(bare)) {
    const error = (message: string): PythonSyntaxError => ({ offset: line.offset, clause: [message] });
    const current = open.at(-1) ?? margin;
    const isDeeper = line.columns > current.columns;
    if (isDeeper !== line.characters > current.characters) return error('the indentation mixes tabs and spaces');
    if (previous?.opensBlock && !isDeeper) return error('an indented block is expected here');
    if (isDeeper && !previous?.opensBlock) return error('this line is indented, but no block starts above it');

    if (isDeeper) open.push(line);
    while ((open.at(-1) ?? margin).columns > line.columns) open.pop();
    const level = open.at(-1) ?? margin;
    if (level.columns !== line.columns) return error('the indentation matches no outer block');
    if (level.characters !== line.characters) return error('the indentation mixes tabs and spaces');
    previous = line;
  }
  return previous?.opensBlock ? { offset: previous.offset, clause: ['an indented block must follow this line'] } : null;
}

/** Whether the statement at `offset` continues inside brackets with a smaller indent. Python allows that. */
function isOutdentedStatement(bare: string, offset: number): boolean {
  for (const { offset: start, text, characters } of logicalLines(bare)) {
    if (offset < start || offset > start + text.length) continue;
    return text.split('\n').some((line) => /\S/.test(line) && line.search(/\S/) < characters);
  }
  return false;
}

/** Lines with code on them, joined where a bracket is open or a backslash continues them. */
function* logicalLines(bare: string): Generator<LogicalLine> {
  let start = 0;
  let brackets = 0;
  for (const { 0: mark, index } of `${bare}\n`.matchAll(/\\\n|[\n()[\]{}]/g)) {
    if ('([{'.includes(mark)) brackets++;
    else if (')]}'.includes(mark)) brackets--;
    if (mark !== '\n' || brackets > 0) continue;

    const text = bare.slice(start, index).trimEnd();
    // A form feed starts the count again.
    const indent = /^[ \t\f]*/.exec(text)?.[0].split('\f').at(-1) ?? '';
    const hasCode = /[^\s\\]/.test(text);
    if (hasCode)
      yield {
        offset: start,
        text,
        columns: widthOf(indent),
        characters: indent.length,
        opensBlock: text.endsWith(':'),
      };
    start = index + 1;
  }
}

function widthOf(indent: string): number {
  let width = 0;
  for (const character of indent) width += character === '\t' ? TAB_STOP - (width % TAB_STOP) : 1;
  return width;
}
