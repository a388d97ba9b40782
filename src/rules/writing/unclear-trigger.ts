import { isOnlyCalledByName } from '../../skill/skill.js';
import { anyOf, sequence, words } from '../patterns.js';
import { atField, type SkillRule } from '../rule.js';
import { isDeprecated, isEnglishOrChinese } from './prose.js';

const WHEN_TO_USE = words(
  'when, whenever, any ?time, triggers?, triggered, activates?, proactively, keywords, use cases?',
  'if (?:the |a )?(?:user|you|someone|asked), users? (?:asks?|says?|wants?|needs?|mentions?|requests?)',
  '(?:before|after|while) [a-z]+ing, for (?:requests|questions|tasks|any)',
);
const USE_FOR = sequence(
  words('used?, useful, invoked?, appl(?:y|ies), load, ideal, best, perfect, suitable, essential'),
  /(?: (?:this|it|the|skill|only|also|first)){0,3} /,
  words('for, to, before, after, during, on, at, in, if, as, with, while'),
);
const WHEN_TO_USE_IN_CHINESE = anyOf(
  /[当當在][^。]{1,200}[时時]|[时時后前][，,]?\s?(?:[，。]|[请应必须]{0,2}(?:使用|调用|激活|启用|加载|用))/,
  /用[于於来]|[适適][用合]|[触觸][发發]|[场場]景|如果|关键词|用[户戶](?:说|要|需|想|提|问|请求|希望)/,
);
const SAMPLE_REQUESTS = /["“「][^"”」\n]{2,80}["”」][,，、 ]{0,3}(?:or )?["“「]/;
const TRIGGER = anyOf(WHEN_TO_USE, USE_FOR, WHEN_TO_USE_IN_CHINESE, SAMPLE_REQUESTS);

export const unclearTrigger: SkillRule = {
  id: 'unclear-trigger',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 7 },
  summary: 'The description does not say when to use the skill.',
  check(skill) {
    const { description, fields } = skill.frontmatter;
    if (description === null || TRIGGER.test(description.replace(/\s+/g, ' '))) return [];
    if (fields.get('when_to_use')?.value || isOnlyCalledByName(skill)) return [];
    if (isDeprecated(description) || !isEnglishOrChinese(description)) return [];
    const message =
      'The description does not say when to use the skill, and the agent sees nothing else when it chooses one. Add a sentence such as "Use when the user asks to …".';
    return [{ ...atField(skill, 'description'), message }];
  },
};
