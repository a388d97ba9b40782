// Finds the places where a skill's text names another skill.
import { memoizeWeakly } from '../../common/collections.js';
import { lineFinder } from '../../common/lines.js';
import type { Block, ParsedMarkdown } from '../../skill/markdown/document.js';
import { parseInline } from '../../skill/markdown/inline.js';
import type { Skill } from '../../skill/skill.js';
import { words } from '../patterns.js';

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
  /** Whether the text tells the agent itself to start the skill. */
  readonly isOrder: boolean;
  /** Whether the sentence or a heading above it is about skills. */
  readonly isAboutSkills: boolean;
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

/** Files that are written for people, or that record the past. */
const NOT_INSTRUCTIONS =
  /(^|\/)(readme|change(log|s)|history|release|migrat|contributing|(assets|evals?|examples?|tests?|templates?)\/)/i;
const SENTENCE_REACH = 200;
const SENTENCE_END = /[.!?;]\s|[。！？；]|\n/;
const START_VERB = words(
  'invokes?, calls?, run, use, load, start, launch, trigger, execute, activate, apply, (?:delegate|hand|hand off|hand over|chain|route)(?: \\w+){0,3} to',
);
const ORDER = new RegExp(
  `(?:${START_VERB.source}:?(?: (?:the|a|an))?(?: skill)?|调用|使用|运行|执行)[ *\`"/]{0,5}$`,
  'i',
);
/** The sentence leaves the start to a person, forbids it, or only reports it. */
const NOT_AN_ORDER =
  /\b(?:users?|humans?|them|they|people|suggest\w*|recommend\w*|offer\w*|manually|themselves|yourself|not|never|cannot|can|could|may|might|after|before|already|when you|if you|instead of|user-\w+)\b|n't|用户|建议|提示|不要|手动/i;
/** The sentence knows that the skill may be absent, or makes its name up. */
const NOT_A_CALL =
  /\b(?:formerly|previously|renamed|replace[sd]|supersede[sd]|deprecated|removed|retired|merged|no longer|used to|legacy|old|built-in|external|third-party|upstream|(?:if|when|where)\b.{0,60}\b(?:available|installed|present|exists?)|optional\w*|planned|future|coming soon|for example|such as)\b|\be\.g\.|https?:|原名|已废弃|例如|如果已?安装/i;

export const callsIn = memoizeWeakly((skill: Skill): SkillCall[] => {
  const description = skill.frontmatter.fields.get('description');
  const inHeader = description?.text
    ? scan(description.text, false, false).map((call) => ({ ...call, line: description.line, isOrder: false }))
    : [];
  return [
    ...skill.documents.flatMap(({ file, parsed }) =>
      NOT_INSTRUCTIONS.test(file) ? [] : callsInDocument(parsed).map((call) => ({ ...call, file })),
    ),
    ...inHeader.map((call) => ({ ...call, file: skill.entry.path })),
  ];
});

type Call = Omit<SkillCall, 'file'>;

const callsInDocument = memoizeWeakly(({ blocks }: ParsedMarkdown): Call[] => blocks.flatMap(callsInBlock));

function callsInBlock({ kind, text, line, headings }: Block): Call[] {
  const isInCode = kind === 'code';
  if (isInCode && !/Skill\(|\/[\w-]{1,64}:[a-z]|(^|\s)\/[a-z]/.test(text)) return [];
  const shown = !isInCode && /<!--|~~/.test(text) ? parseInline(text).shown : text;
  const isUnderSkills = /\bskills\b|技能/i.test(headings.at(-1)?.text ?? '');
  return scan(shown, isInCode, isUnderSkills).map((call) => ({ ...call, line: line + call.line - 1 }));
}

function scan(text: string, isInCode: boolean, isUnderSkills: boolean): Call[] {
  if (!/[`/]|\*\*|skill/i.test(text)) return [];
  const found = new Map<number, [CallForm, string]>();
  for (const [form, pattern] of FORMS) {
    if (isInCode && form !== 'tool' && form !== 'slash') continue;
    for (const match of text.matchAll(pattern)) {
      const start = match.indices?.[1]?.[0] ?? 0;
      if (!found.has(start)) found.set(start, [form, match[1] ?? '']);
    }
  }
  if (found.size === 0) return [];
  const lineAt = lineFinder(text);
  // Prose wraps, but each line of code stands alone.
  const flowing = isInCode ? text : text.replaceAll('\n', ' ');
  return [...found].flatMap(([start, [form, written]]) => {
    const end = start + written.length;
    const before =
      flowing
        .slice(Math.max(0, start - SENTENCE_REACH), start)
        .replace(/\be\.g\./g, 'for example')
        .split(SENTENCE_END)
        .at(-1) ?? '';
    const [after = ''] = flowing.slice(end, end + SENTENCE_REACH).split(SENTENCE_END);
    const sentence = `${before} ${after}`;
    if (NOT_A_CALL.test(sentence)) return [];
    const [name = '', plugin = null] = written.split(':').reverse();
    const isStarted = form === 'tool' || (!isInCode && ORDER.test(before));
    const isOrder =
      isStarted && !NOT_AN_ORDER.test(form === 'tool' ? before.replace(/\b(?:after|before|the user)\b/gi, '') : before);
    const isAboutSkills = isUnderSkills || /\bskills?\b|技能/i.test(sentence);
    return [{ line: lineAt(start), form, plugin, name, isInCode, isOrder, isAboutSkills }];
  });
}
