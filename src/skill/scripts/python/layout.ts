// tree-sitter lets most indentation errors through, so Python's own rules for lines are applied here.
import type { Fault } from './syntax.js';

const TAB_STOP = 8;

interface LogicalLine {
  readonly offset: number;
  readonly text: string;
  /** Python measures an indent twice, with a tab as eight columns and as one, and both must give the same order. */
  readonly columns: number;
  readonly characters: number;
  readonly opensBlock: boolean;
}

/** Takes code whose strings and comments are blanked out. */
export function findLayoutFault(bare: string): Fault | null {
  const margin = { columns: 0, characters: 0 };
  const open = [margin];
  let previous: LogicalLine | undefined;
  for (const line of logicalLines(bare)) {
    const fault = (message: string): Fault => ({ offset: line.offset, message });
    const current = open.at(-1) ?? margin;
    const isDeeper = line.columns > current.columns;
    if (isDeeper !== line.characters > current.characters) return fault('the indentation mixes tabs and spaces');
    if (previous?.opensBlock && !isDeeper) return fault('an indented block is expected here');
    if (isDeeper && !previous?.opensBlock) return fault('this line is indented, but no block starts above it');

    if (isDeeper) open.push(line);
    while ((open.at(-1) ?? margin).columns > line.columns) open.pop();
    const level = open.at(-1) ?? margin;
    if (level.columns !== line.columns) return fault('the indentation matches no outer block');
    if (level.characters !== line.characters) return fault('the indentation mixes tabs and spaces');
    previous = line;
  }
  return previous?.opensBlock ? { offset: previous.offset, message: 'an indented block must follow this line' } : null;
}

/** Whether the statement at `offset` goes on, inside brackets, to the left of where it began. Python allows that. */
export function isOutdentedStatement(bare: string, offset: number): boolean {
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
