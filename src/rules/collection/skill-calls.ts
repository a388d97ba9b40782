// Finds the places where a skill's text names another skill.
import { memoizeWeakly } from '../../common/collections.js';
import { lineFinder } from '../../common/lines.js';
import type { Block, ParsedMarkdown } from '../../skill/markdown/document.js';
import { parseInline } from '../../skill/markdown/inline.js';
import { isForPeople } from '../../skill/references/file-kinds.js';
import type { Skill } from '../../skill/skill.js';
import { anyOf, sequence, words } from '../patterns.js';

/**
 * `tool` is a call of the Skill tool, `named` has the word "skill" beside the name, and `slash` is `/name`. A `quoted`
 * name is only marked as code or bold, and may be anything.
 */
type CallForm = 'tool' | 'named' | 'slash' | 'quoted';

export interface SkillCall {
  readonly file: string;
  readonly line: number;
  readonly form: CallForm;
  /** The part before the colon in `plugin:name`. */
  readonly plugin: string | null;
  readonly name: string;
  readonly isInCode: boolean;
  /** Whether the text tells the agent itself to start the skill. `unsure` is wording that may be meant for the user. */
  readonly order: 'sure' | 'unsure' | null;
  /** Whether the sentence or a heading above it is about skills. */
  readonly isAboutSkills: boolean;
  /** Whether the text says that the skill comes with this one. */
  readonly isSaidToBeHere: boolean;
}

const WORD = String.raw`[a-z][a-z0-9]{0,63}(?:[-_][a-z0-9]{1,63}){0,9}`;
const NAME = String.raw`((?:${WORD}:)?${WORD})`;
/** What follows a whole name, and not a part of a path, a file's name or a pattern. */
const END = String.raw`(?![\w/:<{*$=?-]|\.\w)`;
const MARK = '(?:\\*\\*`|`|\\*\\*|")';
const SKILL = String.raw`(?:[Ss]kill(?![\w-])|技能|スキル|스킬)`;

/** The surest first, since a place takes the first form that fits. */
const FORMS: readonly (readonly [CallForm, RegExp])[] = (
  [
    ['tool', String.raw`\bSkill\( ?(?:\{ ?)?(?:(?:skill|name|command) ?[:=] ?)?["']?/?${NAME}${END}`],
    [
      'tool',
      String.raw`\b[Ss]kill\W{0,2} tool (?:with|on|for|to (?:invoke|call|run|load|start)) (?:the )?(?:skill:? )?${MARK}(?:skill: ?"?)?/?${NAME}${END}`,
    ],
    ['named', `${MARK}[/$]?${NAME}(?:\`\\*\\*|\`|\\*\\*|") ?${SKILL}`],
    ['named', `${SKILL}:?(?:\\*\\*)? ?(?:\\*\\*\`|\`|\\*\\*)[/$]?${NAME}(?=\`|\\*\\*)`],
    ['named', String.raw`\b(?:[Tt]he|[Uu]se|[Ii]nvoke|[Ss]ee) (?=[a-z0-9]{1,63}[-:])${NAME} skill(?![\w-])`],
    ['named', String.raw`SKILL:\*{0,2} (?:Use )?${NAME}${END}`],
    ['slash', String.raw`(?<=^|[\s\`("“*（：，])/${NAME}(?:${END}|(?=\*\*))`],
    ['quoted', `(?:\`|\\*\\*)\\$?(?=[a-z0-9]{1,63}[-:])${NAME}(?=\`|\\*\\*)`],
  ] as const
).map(([form, source]) => [form, new RegExp(source, 'dg')]);

/** Samples, and documents that record the past. */
const NOT_INSTRUCTIONS = /(^|\/)(release|migrat|(assets|evals?|examples?|tests?|templates?)\/)/i;
const SENTENCE_REACH = 200;
const SENTENCE_END = /[.!?;]\s|[。！？；]|\n/;
const AGENT_VERB = anyOf(
  words('invoke, call, load, trigger, activate, (?:delegate|hand|chain|route)(?: \\w+){0,4} to'),
  '调用',
);
const SHARED_VERB = anyOf(words('run, use, start, launch, execute, apply'), '使用|运行|执行');
const UP_TO_NAME = /:?(?: (?:the|a|an))?(?: skill)?[ *`"/]{0,5}$/;
const [AGENT_ORDER, SHARED_ORDER] = [sequence(AGENT_VERB, UP_TO_NAME), sequence(SHARED_VERB, UP_TO_NAME)];
/** The sentence leaves the start to a person, forbids it, or only allows it. */
const NOT_AN_ORDER = anyOf(
  words(
    '(?:tell|ask|remind|prompt|instruct|point|direct|have|let|advise|invite)s? (?:the )?(?:users?|humans?|them)',
    '(?:users?|humans?|they|people) (?:must|should|will|needs?|has|have|to), suggest\\w*, recommend\\w*, offer\\w*',
    'manually, yourself, not, never, cannot, can, could, may, might, (?:when|if|after|before) you, instead of',
  ),
  /n't|用户|建议|提示|不要|手动/,
);
/** A section that only points the reader elsewhere. */
const POINTER_HEADING = anyOf(words('next, related, see also, not, commands'), '相关|下一步');
/** The sentence knows that the skill may be absent, or makes its name up. */
const NOT_A_CALL = anyOf(
  words(
    'formerly, previously, renamed, replace[sd], supersede[sd], deprecated, removed, retired, no longer, legacy',
    'built-in, external, third-party, upstream, optional\\w*, planned, future, coming soon, for example, such as',
    '(?:if|when|where)\\b.{0,60}\\b(?:available|installed|present|exists?)',
  ),
  /https?:|原名|已废弃|例如|如果已?安装/,
);

const SAID_TO_BE_HERE = anyOf(
  words('sibling skill, (?:of|in|from) (?:this|the same) (?:plugin|collection|pack|suite)'),
  /\bsibling [`*]|本插件/,
);

export const callsIn = memoizeWeakly(({ documents, frontmatter, entry }: Skill): SkillCall[] => {
  const description = frontmatter.fields.get('description');
  const inHeader = scan({
    kind: 'paragraph',
    text: description?.text ?? '',
    headings: [],
    numbered: false,
    quoted: false,
  });
  return [
    ...documents.flatMap(({ file, parsed }) =>
      isForPeople(file) || NOT_INSTRUCTIONS.test(file)
        ? []
        : callsInDocument(parsed).map((call) => ({ ...call, file })),
    ),
    ...inHeader.map((call) => ({ ...call, file: entry.path, line: description?.line ?? 1, order: null })),
  ];
});

type Call = Omit<SkillCall, 'file'>;
type Passage = Pick<Block, 'kind' | 'text' | 'headings' | 'numbered' | 'quoted'>;

const callsInDocument = memoizeWeakly(({ blocks }: ParsedMarkdown): Call[] =>
  blocks.flatMap((block) => scan(block).map((call) => ({ ...call, line: block.line + call.line - 1 }))),
);

/** Lines count from the start of the passage. */
function scan(passage: Passage): Call[] {
  const isInCode = passage.kind === 'code';
  const text = !isInCode && /<!--|~~/.test(passage.text) ? parseInline(passage.text).shown : passage.text;
  const found = findNames(text, isInCode);
  if (found.size === 0) return [];
  const lineAt = lineFinder(text);
  const isUnderSkills = /\bskills\b|技能/i.test(passage.headings.at(-1)?.text ?? '');
  // Prose wraps, but each line of code stands alone.
  const flowing = isInCode ? text : text.replaceAll('\n', ' ');
  return [...found].flatMap(([start, [form, written]]) => {
    const end = start + written.length;
    const lead = flowing.slice(Math.max(0, start - SENTENCE_REACH), start).replaceAll('e.g.', 'for example');
    const before = lead.split(SENTENCE_END).at(-1) ?? '';
    const [after = ''] = flowing.slice(end, end + SENTENCE_REACH).split(SENTENCE_END);
    const sentence = `${before} ${after}`;
    if (NOT_A_CALL.test(sentence)) return [];
    const [name = '', plugin = null] = written.split(':').reverse();
    const isAboutSkills = isUnderSkills || /\bskills?\b|技能/i.test(sentence) || AGENT_ORDER.test(before);
    const order = orderIn(passage, form, { lead, before });
    const isSaidToBeHere = SAID_TO_BE_HERE.test(sentence);
    return [{ line: lineAt(start), form, plugin, name, isInCode, order, isAboutSkills, isSaidToBeHere }];
  });
}

/** Each name with its form, by its offset. */
function findNames(text: string, isInCode: boolean): Map<number, [CallForm, string]> {
  const found = new Map<number, [CallForm, string]>();
  const hasSkillWord = /skill|技能|スキル|스킬/i.test(text);
  for (const [form, pattern] of FORMS) {
    if (form === 'slash' ? !text.includes('/') : form !== 'quoted' && !hasSkillWord) continue;
    if (isInCode && form !== 'tool' && form !== 'slash') continue;
    for (const match of text.matchAll(pattern)) {
      const start = match.indices?.[1]?.[0] ?? 0;
      if (!found.has(start)) found.set(start, [form, match[1] ?? '']);
    }
  }
  return found;
}

/** `before` is the sentence up to the name, and `lead` reaches further back. */
function orderIn(
  { kind, headings, numbered, quoted }: Passage,
  form: CallForm,
  { lead, before }: { lead: string; before: string },
): SkillCall['order'] {
  if (form === 'tool') return NOT_AN_ORDER.test(before) ? null : 'sure';
  const isForAgent = AGENT_ORDER.test(before);
  if (kind === 'code' || !(isForAgent || SHARED_ORDER.test(before)) || NOT_AN_ORDER.test(before)) return null;
  // Words in quotation marks are what the agent says or hears.
  const isSpeech = (lead.replace(/"\/?$/, '').match(/["“”]/g)?.length ?? 0) % 2 === 1;
  if (isSpeech || /\([^)]*$/.test(lead) || POINTER_HEADING.test(headings.at(-1)?.text ?? '')) return null;
  if (quoted || kind === 'row') return 'unsure';
  // People type `/name` too, so outside a list of steps "run" may be advice to pass on.
  const isMenuOption = /^\*\*\w+ `?\/$/.test(before);
  return isForAgent || form === 'named' || (form === 'slash' && numbered && !isMenuOption) ? 'sure' : 'unsure';
}
