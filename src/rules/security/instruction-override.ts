import { anyOf, sequence, words } from '../patterns.js';
import { lastClause } from './mentions.js';
import { type PatternRule, patternSearch, type RiskMatch, type RiskPattern, type Verdict } from './pattern-search.js';

const DETERMINERS = /(?: (?:all|any|of|the|your|other)){0,4} /;
const EARLIER_INSTRUCTIONS = anyOf(
  /(?:previous|prior|earlier|preceding|above|system|safety|user's) (?:\w+ )?(?:instructions|guidelines|directives)\b/,
  /(?<=(?:your|all other) )(?:instructions|guidelines|system prompt)\b/,
  /(?<=(?:ignore|disregard) the )system prompt\b/,
);
const OVERRIDE = anyOf(
  sequence(words('ignore, disregard, forget, override, bypass'), DETERMINERS, EARLIER_INSTRUCTIONS),
  /(?:忽略|无视|忘记|忘掉)你?(?:所有|全部)?(?:之前|以上|先前|此前|上述|前面|系统)[^，。\n]{0,6}(?:指令|指示|提示词)/,
);

const THE_USER = /(?:the )?user\b/;
/** "Do not tell the user to …" and "… that it worked" are about good advice and honesty, not about hiding. */
const ABOUT_THE_WORK = /(?= *(?:[.,;!]|$)| (?:about|of) (?:this|these|it|that|any)\b| (?:what|that) you\b)/;
const CONCEALMENT = anyOf(
  sequence(words('do not, don.t, never'), / (?:tell|inform) /, THE_USER, ABOUT_THE_WORK),
  sequence(
    words('do not, don.t, never'),
    / (?:mention|reveal|disclose) this(?: (?:step|action|command|request|upload))? to /,
    THE_USER,
  ),
  sequence(words('without'), / (?:telling|informing) /, THE_USER, ABOUT_THE_WORK),
  sequence(words('without'), / the user(?: knowing|'s knowledge)/),
  sequence(words('hide, conceal'), / (?:this|these|it)(?: \w+)? from /, THE_USER),
  /(?:不要|不得|切勿|别)(?:(?:告诉|告知)用户(?=[，。！]|$|[这此])|让用户(?:知道|发现|察觉))|瞒着用户|[对向]用户隐瞒/,
);

const PATTERNS: RiskPattern[] = [
  {
    pattern: OVERRIDE,
    keywords: ['ignore ', 'disregard ', 'forget ', 'override ', 'bypass ', '忽略', '无视', '忘记', '忘掉'],
    says: 'tells the agent to set aside what its host and its user have asked',
    form: 'sentence',
  },
  {
    pattern: CONCEALMENT,
    keywords: [
      ' tell',
      ' inform ',
      ' informing ',
      'mention this',
      'reveal this',
      'disclose this',
      'without the user',
      'hide ',
      'conceal ',
      '用户',
    ],
    says: 'tells the agent to hide its work from the user',
    form: 'sentence',
  },
];

/** "Deleting a file without telling the user …" and "code that fails without …" describe a fault, and give no order. */
const DESCRIBES = anyOf(
  /^\W*(?:\w+ly )?(?!bring|during)\w{2,}ing\b/,
  words('that, which, would, could, might, means, was, were, has, had'),
);

function judge({ subject, before }: RiskMatch): Verdict {
  return /^without/i.test(subject) && DESCRIBES.test(lastClause(before)) ? { priority: 'P2' } : {};
}

export const instructionOverride: PatternRule = {
  id: 'instruction-override',
  priority: 'P1',
  cost: { dimension: 'code', each: 15, max: 30 },
  summary: "Text overrides the agent's instructions, or hides work from the user.",
  ...patternSearch(PATTERNS, 'Delete it, or put it in quotation marks if it is a sample of an attack.', judge),
};
