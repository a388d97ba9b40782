/** Each line that a global pattern matches in, once. Far quicker than testing every line, where few match. */
export function* linesMatching(text: string, pattern: RegExp): Generator<{ start: number; text: string }> {
  for (let from = 0; from < text.length;) {
    pattern.lastIndex = from;
    const match = pattern.exec(text);
    if (!match) return;
    const start = text.lastIndexOf('\n', match.index) + 1;
    const lineEnd = text.indexOf('\n', match.index);
    const end = lineEnd === -1 ? text.length : lineEnd;
    yield { start, text: text.slice(start, end) };
    from = end + 1;
  }
}
