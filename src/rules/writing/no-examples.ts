import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import { anyOf, sequence, words } from '../patterns.js';
import { atBody, type SkillRule } from '../rule.js';
import { isDeprecated, isEnglishOrChinese, proseOf } from './prose.js';

const EXAMPLE_WORD = anyOf(words('examples?, samples?, walkthroughs?'), /示例|例子|范例|案例|样例|举例|範例/);
const OUTPUT_HEADING = anyOf(words('output, template'), /输出|模板/);
const USAGE_HEADING = anyOf(words('usage, quick ?start, commands'), /用法|快速开始|命令/);
const EXAMPLE_PATH = /(?:^|[/_-])(?:examples?|samples?|templates?)[/._-]/i;
const QUOTATION = /"[^"\n]{8,300}"|[“「][^”」\n]{4,300}[”」]/;
const EXAMPLE_IN_PROSE = anyOf(
  sequence(EXAMPLE_WORD, /[^\n:：]{0,40}[:：]/),
  sequence(
    anyOf(words('for example, for instance, e\\.g, such as, like, says?, asks?'), /例如|比如|如：|说/),
    /[^\n]{0,12}/,
    QUOTATION,
  ),
  /^[*_]{0,2}(?:user|request|prompt|input|good|bad|before|用户|输入)[*_]{0,2}[:：]/,
  sequence(/^[*_]{0,2}/, QUOTATION),
  // A command with its arguments, or a call.
  /^`[a-z][\w-]{1,60} [^`\n]{2,200}`$/,
  /`\/?[a-z][\w./-]{1,60}(?: [^`\n]{0,80}[-/.<"]|\()[^`\n]{2,200}`/,
);

export const noExamples: SkillRule = {
  id: 'no-examples',
  priority: 'P1',
  cost: { dimension: 'documentation', each: 6 },
  summary: 'The skill shows no example of its use.',
  check(skill) {
    const { frontmatter, body, documents, files } = skill;
    if (documents.some(showsExample) || [...files.keys()].some((path) => EXAMPLE_PATH.test(path))) return [];
    if (isDeprecated(frontmatter.description) || !isEnglishOrChinese(proseOf(body))) return [];
    const message =
      'The skill shows no example. Add a typical request and the result that it should give, since agents follow an example more closely than a description.';
    return [{ ...atBody(skill), subject: 'examples', message }];
  },
};

function showsExample({ blocks }: MarkdownDocument): boolean {
  return blocks.some(({ kind, text }) => kind === 'code' && text.trim() !== '') || blocks.some(isExampleProse);
}

/** A heading such as "Example" counts only if there is text under it. */
function isExampleProse({ kind, text, headings }: Block): boolean {
  if (kind === 'heading') return false;
  const section = headings.at(-1)?.text ?? '';
  if (kind === 'row' && OUTPUT_HEADING.test(section)) return true;
  if (text.includes('`') && USAGE_HEADING.test(section)) return true;
  return headings.some((heading) => EXAMPLE_WORD.test(heading.text)) || EXAMPLE_IN_PROSE.test(text);
}
