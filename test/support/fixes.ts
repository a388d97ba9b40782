/** Applies the fixes of some observations to a text, and throws if an edit does not match it. */
export function withFixes(text, observations) {
  const lines = text.split('\n');
  const edits = observations.flatMap(({ fix }) => fix?.edits ?? []).sort((a, b) => b.column - a.column);
  for (const { line, column, from, to } of edits) {
    const old = lines[line - 1];
    if (!old.startsWith(from, column - 1)) throw new Error(`Line ${line} does not hold ${from}`);
    lines[line - 1] = old.slice(0, column - 1) + to + old.slice(column - 1 + from.length);
  }
  return lines.join('\n');
}
