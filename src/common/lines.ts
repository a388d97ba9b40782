export interface Line {
  readonly start: number;
  readonly text: string;
}

/** Each line that has a match of a global pattern, once. Far quicker than testing every line, where few do. */
export function linesMatching(text: string, pattern: RegExp): Line[] {
  const lines: Line[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const line = lineAround(text, match.index);
    lines.push(line);
    pattern.lastIndex = line.start + line.text.length + 1;
  }
  return lines;
}

export function lineAround(text: string, offset: number): Line {
  const start = text.lastIndexOf('\n', offset) + 1;
  const end = text.indexOf('\n', offset);
  return { start, text: text.slice(start, end === -1 ? text.length : end) };
}

/** Puts a command that backslashes continue on one line. */
export function joinContinuedLines(text: string): string {
  return text.replaceAll('\\\n', ' ');
}
