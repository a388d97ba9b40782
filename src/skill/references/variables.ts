// What a skill's documents assign to shell variables, which later paths start from.
import { groupBy, memoizeWeakly } from '../../common/collections.js';
import type { MarkdownDocument } from '../markdown/document.js';

interface Assignment {
  readonly name: string;
  /** A loop's variable has `ANY_FOLDER`. */
  readonly value: string;
  readonly line: number;
}

export const ANY_FOLDER = '*';
const MOST_ASSIGNMENTS = 100;
const MOST_EXPANSIONS = 3;

const VALUE = /((?:"[^"]{0,300}"|'[^']{0,300}'|<[^<>]{1,60}>|[^\s;`"'<]){1,300})/.source;
/** In a POSIX shell, in PowerShell, and by a loop. */
const ASSIGNMENT = new RegExp(
  `(?<![^\\s\`(])(?:(\\w{1,60})=${VALUE}|\\$(\\w{1,60}) ?= ?${VALUE}|for (\\w{1,60}) in )`,
  'g',
);
const LEADING_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?=[/\\]|$)/;

/** What a leading variable holds at a line of the first document, or else at the end of the second. Null if none sets it. */
export function valueOf(variable: string, line: number, documents: readonly MarkdownDocument[]): string | null {
  let value: string | null = null;
  let [before, searched] = [line + 1, documents];
  for (let expansions = 0; expansions < MOST_EXPANSIONS; expansions++) {
    const text: string = value ?? variable;
    const [leading = '', braced, bare = ''] = LEADING_VARIABLE.exec(text) ?? [];
    const found = searched.map((document, index) =>
      assignmentsIn(document)
        .get(braced ?? bare)
        ?.slice(0, MOST_ASSIGNMENTS)
        .findLast((one) => index > 0 || one.line < before),
    );
    const index = found.findIndex(Boolean);
    const assignment = found[index];
    if (!assignment) break;
    value = assignment.value + text.slice(leading.length);
    [before, searched] = [assignment.line, searched.slice(index)];
  }
  return value;
}

const assignmentsIn = memoizeWeakly(({ lines }: MarkdownDocument) => {
  const assignments = lines.flatMap((text, index): Assignment[] =>
    text.includes('=') || text.includes('for ')
      ? Array.from(text.matchAll(ASSIGNMENT), ([, name, value, otherName, otherValue, loopName = '']) => ({
          name: name ?? otherName ?? loopName,
          value: (value ?? otherValue ?? ANY_FOLDER).replace(/["']/g, ''),
          line: index + 1,
        }))
      : [],
  );
  return groupBy(assignments, ({ name }) => name);
});
