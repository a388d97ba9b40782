import type { MarkdownDocument } from '../../skill/markdown/document.js';
import type { SkillRule } from '../rule.js';

const MARKER = /^(?:<{7} \S|={7}$|>{7} \S)/;

export const mergeConflict: SkillRule = {
  id: 'merge-conflict',
  priority: 'P0',
  cost: { dimension: 'documentation', each: 15 },
  summary: 'The instructions hold the markers of an unresolved merge conflict.',
  check({ body }) {
    if (!body.text.includes('<<<<<<< ') && !body.text.includes('>>>>>>> ')) return [];
    const markers = markersIn(body);
    // Equals signs alone underline a heading.
    const first = markers.find(({ sign }) => sign !== '=');
    if (!first) return [];
    const place = { file: body.file, line: first.line, subject: 'conflict' };
    const signs = markers.map(({ sign }) => sign).join('');
    if (signs.includes('<=>')) {
      const message =
        'A merge conflict was committed here, so the agent reads both versions. Keep one, and delete the markers.';
      return [{ ...place, message }];
    }
    const message =
      'This line is left over from a merge conflict. Delete it, or put it in a code block if it is an example.';
    return [{ ...place, priority: 'P1', message }];
  },
};

/** A block of code may show a conflict on purpose. */
function markersIn({ lines, blocks }: MarkdownDocument): { line: number; sign: string }[] {
  const inCode = new Set<number>();
  for (const { line, text } of blocks.filter(({ kind }) => kind === 'code')) {
    for (const offset of text.trimEnd().split('\n').keys()) inCode.add(line + offset);
  }
  return lines.flatMap((text, index) =>
    MARKER.test(text) && !inCode.has(index + 1) ? [{ line: index + 1, sign: text.charAt(0) }] : [],
  );
}
