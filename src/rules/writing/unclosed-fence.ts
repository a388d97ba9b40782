import type { CodeBlock, MarkdownDocument } from '../../skill/markdown/document.js';
import type { Observation, SkillRule } from '../rule.js';

const ANY_FENCE = /^ {0,3}(?:```|~~~)/gm;
const LABELLED_FENCE = /^ {0,3}(`{3,}|~{3,}) ?[A-Za-z][^`\n]*$/gm;
/** A second-level heading, bold text or a whole sentence. A single `#` may start a comment. */
const PROSE_LINE = /^(?:#{2,6} |(?:[-*] |\d+\. )?\*\*\S|(?:[-*] |\d+\. )?[A-Z][a-z]* .*[.:]$|.*。$)/m;

export const unclosedFence: SkillRule = {
  id: 'unclosed-fence',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 10, max: 20 },
  summary: 'A code fence is never closed, so the rest of its file reads as code.',
  check: ({ documents }) => documents.flatMap(checkDocument),
};

function checkDocument({ file, blocks }: MarkdownDocument): Observation[] {
  const last = blocks.at(-1);
  if (last?.kind !== 'code' || last.closed || !PROSE_LINE.test(last.text)) return [];
  // A fence just below a tag such as `<Steps>` is parsed as HTML. A model still pairs it with its closing fence.
  if (blocks.some(({ kind, text }) => kind === 'html' && (text.match(ANY_FENCE)?.length ?? 0) % 2 === 1)) return [];
  const place = { file, subject: 'code fence' };
  const opening = last.line - 1;

  // An inner block's end closes the outer block early, and the outer's own end then opens one that has no language.
  const earlier = last.language === '' ? blocks.slice(0, -1).filter((block) => block.kind === 'code') : [];
  const outer = earlier.findLast(holdsFence);
  if (!outer) {
    const message =
      'This code fence is never closed, so the rest of the file reads as code. Close it, or delete it if it is there by mistake.';
    return [{ ...place, line: opening, message }];
  }
  const longer = outer.fence === '```' ? 'four backticks' : 'a longer fence than any inside it';
  const message = `This code block holds another fence, which ends it early, so everything after line ${opening} reads as code. Open and close the outer block with ${longer}.`;
  return [{ ...place, line: outer.line - 1, message }];
}

function holdsFence({ text, fence }: CodeBlock): boolean {
  return fence !== null && [...text.matchAll(LABELLED_FENCE)].some(([, inner]) => inner?.startsWith(fence));
}
