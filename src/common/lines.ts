export interface Line {
  readonly start: number;
  readonly text: string;
}

/** The lines that match a global pattern. When few do, this is much faster than testing each line. */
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

function lineAround(text: string, offset: number): Line {
  const start = text.lastIndexOf('\n', offset) + 1;
  const end = text.indexOf('\n', offset);
  return { start, text: text.slice(start, end === -1 ? text.length : end) };
}

/** Joins each line that ends in a backslash to the next. */
export function joinContinuedLines(text: string): string {
  return text.replaceAll('\\\n', ' ');
}

/** Returns a function from an offset in `text` to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
}
