// What a skill's documents assign to shell variables, which later paths start from.
import { groupBy, memoizeWeakly } from '../../common/collections.js';
import type { MarkdownDocument, ParsedMarkdown } from '../markdown/document.js';
import { MAX_PATH_LENGTH } from './file-kinds.js';

interface VariableAssignment {
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** A sentence may offer a choice, or an example. */
  readonly isLoose: boolean;
}

export interface ExpandedVariable {
  readonly value: string;
  /** Whether another value may hold, since one of its variables is set in several ways, or by a sentence. */
  readonly isAmbiguous: boolean;
}

/** The value of a variable that is read from input, or set too often to follow. */
export const ANY_FOLDER = '*';
const MAX_ASSIGNMENTS = 100;
const MAX_EXPANSIONS = 3;

/** Each pattern captures the variable's name, and ends where the value starts. */
const FORMS = [
  /(\w{1,60})\+?=/,
  /\$(\w{1,60}) ?= ?/,
  /for (\w{1,60}) in /,
  /read (?:-r )?(\w{1,60})\b/,
  /(?:[Ss]et|[Pp]oint) `\$?(\w{1,60})` (?:to|at) /,
  /`\$?\{?(\w{1,60})\}?` (?:is|means) (?=`[^`]{0,400}\/|[^.]{0,40}`scripts\/?`)/,
];
const ASSIGNMENT = new RegExp(`(?<![^\\s\`(;&])(?:${FORMS.map(({ source }) => source).join('|')})`, 'g');
const MAY_ASSIGN = /=|(?:for|read) |` (?:to|at|is|means) /;
const CLOSERS: Readonly<Record<string, string>> = { '"': '"', "'": "'", '(': ')', '<': '>' };
const REST_OF_COMMAND = /^[^;&|`#]*/;
const CODE_SPAN = /^`([^`]+)`/;
const WITH_DEFAULT = /^\$\{\w+:?[-=](.*(?:skill|basedir).*)\}/i;
const LEADING_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?=[/\\]|$)/;

/**
 * The value of a leading variable at `line` of the first document, or else at the end of the second. Null if it is
 * unset.
 */
export function expand(
  variable: string,
  line: number,
  documents: readonly MarkdownDocument[],
): ExpandedVariable | null {
  let value: string | null = null;
  let [before, searched, isAmbiguous] = [line + 1, documents, false];
  for (let expansions = 0; expansions < MAX_EXPANSIONS; expansions++) {
    const text: string = value ?? variable;
    const [leading = '', braced, bare = ''] = LEADING_VARIABLE.exec(text) ?? [];
    const all = searched.map((document) => assignmentsIn(document.parsed).get(braced ?? bare) ?? []);
    if (all.some(({ length }) => length > MAX_ASSIGNMENTS)) return { value: ANY_FOLDER, isAmbiguous: true };
    const found = all.map((some, index) => some.findLast((one) => index > 0 || one.line < before));
    const index = found.findIndex(Boolean);
    const assignment = found[index];
    if (!assignment) break;
    value = assignment.value + text.slice(leading.length);
    isAmbiguous ||= assignment.isLoose || all.flat().some((other) => other.value !== assignment.value);
    [before, searched] = [assignment.line, searched.slice(index)];
  }
  return value === null ? null : { value, isAmbiguous };
}

const assignmentsIn = memoizeWeakly(({ lines }: ParsedMarkdown) => {
  const assignments = lines.flatMap((text, index) => (MAY_ASSIGN.test(text) ? assignmentsOn(text, index + 1) : []));
  return groupBy(assignments, ({ name }) => name);
});

function assignmentsOn(text: string, line: number): VariableAssignment[] {
  return Array.from(text.matchAll(ASSIGNMENT), (match) => {
    const [start, posix, powerShell, looped, input, told, explained] = match;
    const rest = text.slice(match.index + start.length, match.index + start.length + MAX_PATH_LENGTH);
    const name = posix ?? powerShell ?? looped ?? input ?? told ?? explained ?? '';
    let value: string;
    if (input !== undefined) value = ANY_FOLDER;
    else if (looped !== undefined || rest.startsWith('Join-Path ')) value = REST_OF_COMMAND.exec(rest)?.[0] ?? '';
    else if ((posix ?? powerShell) !== undefined) value = firstWordOf(rest);
    else value = CODE_SPAN.exec(rest)?.[1] ?? rest;
    return {
      name,
      value: value.replace(/["']/g, '').replace(WITH_DEFAULT, '$1'),
      line,
      isLoose: (told ?? explained) !== undefined,
    };
  });
}

/** The text up to the first space or operator outside quotes, parentheses and `<placeholders>`. */
function firstWordOf(text: string): string {
  const closers: string[] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    const closer = CLOSERS[character];
    if (character === closers.at(-1)) closers.pop();
    else if (closer && (character === '(' || !/["']/.test(closers.at(-1) ?? ''))) closers.push(closer);
    else if (closers.length === 0 && /[\s;&|`)]/.test(character)) return text.slice(0, index);
  }
  return text;
}
