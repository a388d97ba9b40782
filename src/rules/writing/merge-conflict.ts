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
    if (
      markers
        .map(({ sign }) => sign)
        .join('')
        .includes('<=>')
    ) {
      const message =
        'A merge conflict was committed here, so the agent reads both versions. Keep one, and delete the markers.';
      return [{ ...place, message }];
    }
    return [
      {
        ...place,
        priority: 'P1',
        message:
          'This line is left over from a merge conflict. Delete it, or put it in a code block if it is an example.',
      },
    ];
  },
};

/** A block of code may show a conflict on purpose. */
function markersIn({ lines, blocks }: MarkdownDocument): { line: number; sign: string }[] {
  const inCode = new Set(
    blocks.flatMap(({ kind, line, text }) =>
      kind === 'code'
        ? text
            .trimEnd()
            .split('\n')
            .map((_, index) => line + index)
        : [],
    ),
  );
  return lines.flatMap((text, index) =>
    MARKER.test(text) && !inCode.has(index + 1) ? [{ line: index + 1, sign: text.charAt(0) }] : [],
  );
}
