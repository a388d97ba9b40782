import { code } from '../../common/text.js';
import type { CodeBlock, MarkdownDocument } from '../../skill/markdown/document.js';
import type { Observation, SkillRule } from '../rule.js';

const ANY_FENCE = /^ {0,3}(?:```|~~~)/gm;
const LABELLED_FENCE = /^ {0,3}(`{3,}|~{3,}) ?[A-Za-z][^`\n]*$/gm;
/** A second-level heading, bold text or a whole sentence. A single `#` may start a comment. */
const PROSE_LINE = /^(?:#{2,6} |(?:[-*] |\d+\. )?\*\*\S|(?:[-*] |\d+\. )?[A-Z][a-z]* .*[.:]$|.*。$)/m;
const SECTION_HEADING = /^#{2,6} +(\S.*)/m;
/** A block in one of these may show headings and fences on purpose. */
const SAMPLE_LANGUAGE = /^(?:md|mdx|mdc|markdown|text|txt|plain(?:text)?|prompt|diff)$/;

export const unclosedFence: SkillRule = {
  id: 'unclosed-fence',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 10, max: 20 },
  summary: 'A code fence is not closed where it should be, so instructions read as code.',
  check: ({ documents }) => documents.flatMap((document, index) => checkDocument(document, index === 0)),
};

function checkDocument(document: MarkdownDocument, isEntry: boolean): Observation[] {
  const unclosed = openToTheEnd(document);
  const symptom = unclosed ?? swallowedSection(document);
  if (!symptom) return [];
  const found = cutOffInList(document, symptom) ?? symptom;
  // A fence just below a tag such as `<Steps>` is parsed as HTML. A model still pairs it with its closing fence.
  const hasHiddenFence = document.blocks.some(
    ({ kind, text }) => kind === 'html' && (text.match(ANY_FENCE)?.length ?? 0) % 2 === 1,
  );
  if (hasHiddenFence) return [];
  // One section of a reference page is a small loss.
  return [{ file: document.file, subject: 'code fence', ...found, ...(!unclosed && !isEntry && { priority: 'P2' }) }];
}

type Fault = Pick<Observation, 'line' | 'message'>;

function openToTheEnd({ blocks }: MarkdownDocument): Fault | null {
  const last = blocks.at(-1);
  if (last?.kind !== 'code' || last.closed || !PROSE_LINE.test(last.text)) return null;
  const opening = last.line - 1;

  // An inner block's end closes the outer block early, and the outer's own end then opens one that has no language.
  const earlier = last.language === '' ? blocks.slice(0, -1).filter((block) => block.kind === 'code') : [];
  const outer = earlier.findLast((block) => innerFences(block).length > 0);
  if (outer) return endedEarly(outer, `everything after line ${opening}`);
  const message =
    'This code fence is never closed, so the rest of the file reads as code. Close it, or delete it if it is there by mistake.';
  return { line: opening, message };
}

/**
 * Pairs the fences as their author did, for whom a fence with a language always opens a block. Finds a section that is
 * prose in that reading, and code to Markdown.
 */
function swallowedSection({ blocks }: MarkdownDocument): Fault | null {
  const last = blocks.at(-1);
  // Fences with no language pair wrongly all the way to the end.
  const endsOpen = last?.kind === 'code' && !last.closed && last.language === '';
  let outer: CodeBlock | null = null;
  let depth = 0;
  for (const block of blocks) {
    if (block.kind !== 'code' || (outer && block.fence !== outer.fence)) continue;
    const inner = innerFences(block);
    if (!outer && inner.length === 0) continue;
    outer ??= block;
    depth += block.language === '' && depth > 0 ? -1 : 1;
    const heading = depth === 0 && (inner.length > 0 || endsOpen) ? firstHeading(block) : null;
    if (heading !== null) return endedEarly(outer, `the section ${code(heading)}`);
    depth = Math.abs(depth + inner.length - Number(block.closed));
    if (depth === 0) outer = null;
  }
  // No later fence makes up for the one that is missing.
  if (endsOpen) outer ??= blocks.filter((block) => block.kind === 'code').find(isProgramWithSection) ?? null;
  const heading = outer && !SAMPLE_LANGUAGE.test(outer.language) ? firstHeading(outer) : null;
  if (!outer || heading === null) return null;
  const message = `This fence pairs with a later block's, so the section ${code(heading)} reads as code. Add the closing fence that is missing here or above, or delete this fence if it is there by mistake.`;
  return { line: outer.line - 1, message };
}

/** A line with too little indentation ends a list, and a block in it. That block's closing fence then opens another. */
function cutOffInList({ blocks }: MarkdownDocument, symptom: Fault): Fault | null {
  const cut = blocks.findLast((block) => block.kind === 'code' && block.line < symptom.line);
  if (cut?.kind !== 'code' || cut.closed || cut.listDepth === 0) return null;
  const message =
    'A line in or just below this code block has too little indentation for its list, so the block ends early and later fences pair wrongly. Indent all of it as far as its opening fence.';
  return { line: cut.line - 1, message };
}

function isProgramWithSection({ language, text }: CodeBlock): boolean {
  return language !== '' && !SAMPLE_LANGUAGE.test(language) && /\n\n#{2,6} \S.*\n\n\p{L}/u.test(text);
}

function endedEarly(outer: CodeBlock, swallowed: string): Fault {
  const longer = outer.fence === '```' ? 'four backticks' : 'a longer fence than any inside it';
  const message = `This code block holds another fence, which ends it early, so ${swallowed} reads as code. Open and close the outer block with ${longer}.`;
  return { line: outer.line - 1, message };
}

/** The first heading that comes before any inner fence. */
function firstHeading(block: CodeBlock): string | null {
  return SECTION_HEADING.exec(block.text.slice(0, innerFences(block)[0]))?.[1] ?? null;
}

/** The offsets of the fences with a language that are long enough to be confused with the block's own. */
function innerFences({ text, fence }: CodeBlock): number[] {
  if (fence === null || !text.includes(fence)) return [];
  return [...text.matchAll(LABELLED_FENCE)].flatMap(({ 1: inner, index }) => (inner?.startsWith(fence) ? [index] : []));
}
