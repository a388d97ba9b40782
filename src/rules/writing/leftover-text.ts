import { code } from '../../common/text.js';
import type { MarkdownDocument } from '../../skill/markdown/document.js';
import { parseInline } from '../../skill/markdown/inline.js';
import type { Observation, SkillRule } from '../rule.js';

/** The tags in which agents wrap a tool call, and the text of a file that they write. */
const TOOL_CALL_TAG =
  /^(?:\w+:)?(?:content|contents|invoke|parameter|function|function_(?:calls|results?)|tool_(?:calls?|use|result)|arg_value|write_to_file|file_(?:text|content)|new_(?:str|string))$/i;
/** Authors use these too, so they count only as the last thing in a file. */
const WRAPPER_TAG = /^(?:output|result|file|document|artifact)$/i;
const CLOSING_TAG = /<\/([\w:]{1,40})>(?=(?:<\/[\w:]{1,40}>){0,5}[ \t]{0,20}$)/gm;
const OPENING_TAG = /<([\w:]{1,40})[\s>]/g;

export const leftoverText: SkillRule = {
  id: 'leftover-text',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 5 },
  summary: 'A stray tag of a tool call was left in the text.',
  check: ({ documents }) => documents.flatMap(checkDocument),
};

/** One slip leaves several tags, so only the first is reported. */
function checkDocument({ file, text, blocks }: MarkdownDocument): Observation[] {
  if (!text.includes('</')) return [];
  let opened: ReadonlySet<string | undefined> | undefined;
  for (const block of blocks) {
    if (block.kind === 'code' || !block.text.includes('</')) continue;
    for (const { 0: tag, 1: name = '', index } of block.text.matchAll(CLOSING_TAG)) {
      const endsFile = block === blocks.at(-1) && index + tag.length === block.text.trimEnd().length;
      if (!TOOL_CALL_TAG.test(name) && !(endsFile && WRAPPER_TAG.test(name))) continue;
      opened ??= new Set(Array.from(text.matchAll(OPENING_TAG), (match) => match[1]?.toLowerCase()));
      if (opened.has(name.toLowerCase())) continue;
      // The block shows tags on purpose, in a comment or in code that spans lines.
      const { shown, codeSpans } = parseInline(block.text);
      if (shown[index] !== '<' || codeSpans.some(({ start, end }) => start <= index && index < end)) break;
      const line = block.line + block.text.slice(0, index).split('\n').length - 1;
      const message = `${code(tag)} closes nothing. It looks left over from the tool call that wrote this file, and the agent reads it as part of the text. Delete it, and any such tags after it.`;
      return [{ file, line, subject: tag, message }];
    }
  }
  return [];
}
