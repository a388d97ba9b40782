import { memoizeWeakly } from '../../common/collections.js';
import { wordSet } from '../../skill/scripts/names.js';
import { isOnlyCalledByName, type Skill } from '../../skill/skill.js';
import { isShort } from '../header/description-short.js';
import { anyOf, everywhere, sequence, words } from '../patterns.js';
import { atField, type RuleContext, type SkillRule } from '../rule.js';
import { isDeprecated, isEnglishOrChinese, previousVersion } from './prose.js';

const OCCASION = words(
  'any ?time, (?:every|each) time, as soon as, in case, prior to, ahead of, in response to',
  '(?:auto-?)?trigger(?:s|ed|ing)?, activat(?:es?|ed|ion), fires on, proactively, keywords?, use[- ]cases?',
  '(?:if|once) (?:the |an? |your )?(?:[a-z]+ )?(?:users?|you|someone|asked|task|request|is|are|has|needs?|fails?)',
  '(?:users?|someone) (?:asks?|says?|wants?|needs?|mentions?|requests?|types?|provides?|is), asked (?:to|for|about)',
  '(?:before|after|while) (?:[a-z]+ing|you|any|every|each), at the (?:start|end|beginning) of',
  '(?:for|on|handles?|answers?) (?:[a-z-]+ ){0,2}(?:requests|questions|tasks|situations), for (?:any|anything|anyone|users)',
  // The same in other languages, for a description that is too short to tell its language.
  "cuando, quando, quand, lorsqu[e'’]?, wenn, sobald, wanneer, ketika, gdy, kiedy, när, når, khi",
);
const USE_FOR = sequence(
  anyOf(
    words('used?, useful, helpful, invoked?, appl(?:y|ies), load, ideal, best, perfect, good, great, suit(?:able|ed)'),
    words('essential, required, mandatory, relevant, designed, intended, meant, consult'),
    sequence(
      words('read, run, call, reach for, start, follow, check, pick, choose'),
      / (?=this|it|first|before|after)/,
    ),
  ),
  /(?: ?\b(?:this|it|me|the|skill|guide|only|also|first|always|immediately|automatically)\b){0,3} ?/,
  words('for, to, before, after, during, on, at, in, if, as, with, while, once, upon, where, across, alongside'),
);
/** Such as "For databases, …" or "…, after a release". */
const OPENING_CLAUSE = /(?:^|[.,;:—] )(?:for|before|after|during|if|once)\b/;
const ENGLISH_CUES = [words('when, whenever'), OCCASION, USE_FOR, anyOf(OPENING_CLAUSE)].map(everywhere);
/** A cue must be followed by some other word: "Use when needed" names no occasion. */
const EMPTY_WORDS = wordSet(`
  a an the this that it is are you to for of or and on in as if use used using user users skill when whenever ask asks
  asked want wants need needs needed necessary appropriate relevant required applicable useful helpful possible any
  anything something task tasks request requests requested help`);
const MAX_OCCASION_LENGTH = 200;

const CHINESE_CUE = anyOf(
  /[当當在][^。]{2,200}[时時]|[^。，]{2}[时時后後前][，,]?\s?(?:[，。]|[请請应應必须須可先]{0,3}(?:使用|[调調]用|激活|[启啟]用|加[载載]|[阅閱]?[读讀]|[运運执執]行|用))/,
  /(?:用[于於来來]|[适適][用合]|如果|若|一旦|每[当當]|遇到|涉及|提到|[针針][对對]|面向)[^。]{2}/,
  /[触觸][发發]|[场場]景|[关關][键鍵][词詞字]|(?:用[户戶]|使用者)(?:[说說要需想提问問给給]|[请請]求|希望|[询詢][问問]|[输輸]入)/,
);
const EMPTY_CHINESE_CUE = /[当當在]?有?(?:需要|必要|合适|适当)的?[时時]候?/g;
const SAMPLE_REQUESTS = /["“「'‘][^"”」\n]{2,80}["”」'’][,，、 /]{0,3}(?:or )?["“「'‘]|(?:like|as|e\.g\.,?) ["“'‘]/;

/** Past either limit, a description lists enough tasks for an agent to match a request against. */
const MAX_VAGUE_LENGTH = 250;
const MAX_VAGUE_CLAUSES = 3;
const MIN_SIBLINGS = 3;
const CUSTOMARY_SHARE = 0.75;
const ADVICE = 'Add a sentence such as "Use when the user asks to …".';

export const unclearTrigger: SkillRule = {
  id: 'unclear-trigger',
  priority: 'P2',
  // Its priority depends on the base and on other skills.
  cost: null,
  summary: 'The description does not say when to use the skill.',
  check(skill, context) {
    // `description-short` already asks for the same.
    if (!lacksTrigger(skill) || isShort(skill.frontmatter.description ?? '')) return [];
    const place = atField(skill, 'description');
    const warning = warningFor(skill, context);
    if (warning !== null) return [{ ...place, priority: 'P1', message: `${warning} ${ADVICE}` }];
    const message = `The description says what the skill does, but not when to use it. ${ADVICE}`;
    return [{ ...place, message }];
  },
};

/** Many authors leave the occasion out on purpose. This says why it looks like an oversight, if it does. */
function warningFor(skill: Skill, context: RuleContext): string | null {
  const before = previousVersion(skill, context);
  if (before && isOnlyCalledByName(before)) {
    return 'This change lets the agent choose the skill, but the description does not say when to use it.';
  }
  const description = skill.frontmatter.description ?? '';
  if (description.length > MAX_VAGUE_LENGTH || description.split(/[,，、]/).length > MAX_VAGUE_CLAUSES) return null;
  if (before?.frontmatter.description === null && !/^description:/m.test(before.entry.text)) {
    return 'The agent now chooses the skill by this description, which does not say when to use it.';
  }
  if (before && saysWhen(before.frontmatter.description ?? '')) {
    return 'The description no longer says when to use the skill, and the agent sees nothing else when it chooses one.';
  }
  // Siblings are not read for an unchanged description. So they count only in a change, or the verdict would vary.
  if (!context.base || !context.siblingDescriptions || !isCustomary(context.siblingDescriptions)) return null;
  return 'Unlike most skills in this folder, this one does not say when to use it, so the agent may pass it over.';
}

const isCustomary = memoizeWeakly((descriptions: readonly string[]): boolean => {
  const count = descriptions.filter(saysWhen).length;
  return count >= MIN_SIBLINGS && count >= CUSTOMARY_SHARE * (descriptions.length - 1);
});

function lacksTrigger(skill: Skill): boolean {
  const { description, fields } = skill.frontmatter;
  if (description === null || saysWhen(description)) return false;
  if (fields.get('when_to_use')?.value || isOnlyCalledByName(skill)) return false;
  return !isDeprecated(description) && isEnglishOrChinese(description);
}

function saysWhen(description: string): boolean {
  const text = description.replace(/\s+/g, ' ');
  const namesOccasion = ({ 0: cue, index }: RegExpExecArray): boolean => {
    const start = index + cue.length;
    const [occasion = ''] = text.slice(start, start + MAX_OCCASION_LENGTH).split(/\.(?: |$)/, 1);
    return occasion.match(/[\p{L}\p{N}]+/gu)?.some((word) => !EMPTY_WORDS.has(word.toLowerCase())) ?? false;
  };
  if (ENGLISH_CUES.some((cues) => [...text.matchAll(cues)].some(namesOccasion))) return true;
  return SAMPLE_REQUESTS.test(text) || CHINESE_CUE.test(text.replace(EMPTY_CHINESE_CUE, ''));
}
