import type { Block, MarkdownDocument } from '../../skill/markdown/document.js';
import type { Skill } from '../../skill/skill.js';
import { anyOf, sequence, words } from '../patterns.js';
import { atBody, type SkillRule } from '../rule.js';
import { countDistinctWords, isAlias, isDeprecated, isEnglishOrChinese, proseOf } from './prose.js';
import { isThin } from './thin-instructions.js';

const EXAMPLE_WORD = anyOf(words('examples?, samples?, walkthroughs?'), /示例|例子|范例|案例|样例|举例|範例/);
const OUTPUT_HEADING = anyOf(words('output, template'), /输出|模板/);
const TEMPLATE_HEADING = /(?:\btemplate|\b(?:output|report|response) (?:format|structure)|模板|输出格式)$/i;
const USAGE_HEADING = anyOf(words('usage, quick ?start, commands'), /用法|快速开始|命令/);
const EXAMPLE_PATH = /(?:^|[/_-])(?:examples?|samples?|templates?)[/._-]/i;
const QUOTATION = /"[^"\n]{8,300}"|[“「][^”」\n]{4,300}[”」]/;
const EXAMPLE_IN_PROSE = anyOf(
  sequence(EXAMPLE_WORD, /[^\n:：]{0,40}[:：][^]{8}/),
  // A value or a call that is given as an example.
  sequence(anyOf(words('for example, for instance, e\\.g, such as'), /例如|比如/), /[.,:： ]{0,3}`[^`\n]{3}/),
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

/** Such as `<example>`, `<good-example>` or `<report_template>`. */
const EXAMPLE_TAG =
  /<((?:[a-z]{1,20}[_-]){0,3}(?:examples?|samples?|templates?|format|output|reply|response|user|good|bad|示例|模板)(?:[_-]\w{1,20}){0,3})(?: [^<>\n]{0,200})?>\s{0,20}(?!<\/)\S/i;
const INTRODUCES_EXAMPLE = anyOf(
  sequence(anyOf(EXAMPLE_WORD, words('template'), /模板|格式/), /[^\n:：]{0,40}[:：][*_]{0,2}$/),
  sequence(words('like (?:this|so), (?:this|following) (?:format|shape|form|structure|template)'), /[.:][*_]{0,2}$/),
);
const EXAMPLE_COLUMN = sequence(/\| {0,3}[*_]{0,2}/, anyOf(EXAMPLE_WORD, words('before, good, bad, user says')));
/** A paragraph that only says that the text is still to be written. */
const PLACEHOLDER =
  /^[\s([*_]{0,4}(?:(?:this (?:skill )?is (?:just |only )?a )?placeholder(?: (?:for (?:future|later)|skill|content|text|only)\b.{0,60})?|coming soon|to be (?:written|added|completed)|under construction|TBD|TODO|\[TODO: .{1,200}|待补充|待完善|敬请期待)[\s)\]*_.!。]{0,4}$/i;
const MIN_EXAMPLE_WORDS = 3;

export const noExamples: SkillRule = {
  id: 'no-examples',
  priority: 'P2',
  cost: { dimension: 'documentation', each: 1 },
  summary: 'The skill shows no example of its use.',
  check(skill) {
    const { frontmatter, body } = skill;
    if (hasExample(skill) || isDeprecated(frontmatter.description) || !isEnglishOrChinese(proseOf(body))) return [];
    // An alias needs no example, and an empty skill needs instructions first.
    if (isAlias(skill) || isThin(skill)) return [];
    const place = { ...atBody(skill), subject: 'examples' };
    const placeholder = body.blocks.find(({ kind, text }) => kind === 'paragraph' && PLACEHOLDER.test(text));
    if (placeholder) {
      const message = `The skill shows no example, and line ${placeholder.line} is still a placeholder. Finish it with a typical request and its result, or leave the skill out until it is ready.`;
      return [{ ...place, priority: 'P1', message }];
    }
    const message =
      'The skill shows no example. Add a typical request and the result that it should give, since agents follow an example more closely than a description.';
    return [{ ...place, message }];
  },
};

export function hasExample({ documents, files }: Skill): boolean {
  return (
    documents.some(showsExample) || [...files.values()].some(({ path, size }) => size > 0 && EXAMPLE_PATH.test(path))
  );
}

function showsExample({ blocks, text }: MarkdownDocument): boolean {
  if (blocks.some((block) => block.kind === 'code' && block.text.trim() !== '')) return true;
  const tag = EXAMPLE_TAG.exec(text)?.[1];
  return (tag !== undefined && text.includes(`</${tag}>`)) || blocks.some(isExampleProse);
}

/** A heading or a lead-in such as "Example:" counts only if there is text under it. */
function isExampleProse({ kind, text, headings }: Block, index: number, blocks: readonly Block[]): boolean {
  if (kind === 'heading') return false;
  const section = headings.at(-1)?.text ?? '';
  if (kind === 'row' && (OUTPUT_HEADING.test(section) || EXAMPLE_COLUMN.test(text))) return true;
  if (text.includes('`') && USAGE_HEADING.test(section)) return true;
  if (EXAMPLE_IN_PROSE.test(text)) return true;
  const isAnnounced =
    headings.some((heading) => EXAMPLE_WORD.test(heading.text) || TEMPLATE_HEADING.test(heading.text)) ||
    INTRODUCES_EXAMPLE.test(blocks[index - 1]?.text ?? '');
  return (
    isAnnounced && !PLACEHOLDER.test(text) && (/[\d`]/.test(text) || countDistinctWords(text) >= MIN_EXAMPLE_WORDS)
  );
}
