import type { Keywords } from './keywords.js';

export interface Line {
  readonly start: number;
  readonly text: string;
}

/** Each line that has a keyword or a match of a global pattern, once. Far quicker than testing every line, where few do. */
export function linesMatching(text: string, sought: RegExp | Keywords): Line[] {
  const lines: Line[] = [];
  for (let from = 0; from < text.length;) {
    const found = sought instanceof RegExp ? searchFrom(text, sought, from) : sought.search(text, from);
    if (found === -1) break;
    const start = text.lastIndexOf('\n', found) + 1;
    const lineEnd = text.indexOf('\n', found);
    const end = lineEnd === -1 ? text.length : lineEnd;
    lines.push({ start, text: text.slice(start, end) });
    from = end + 1;
  }
  return lines;
}

function searchFrom(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? -1;
}
