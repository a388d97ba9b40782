// For a skill with no scripts, the instructions are the program. These look for what they tell the agent to do.
import { code } from '../../common/text.js';
import type { Measure } from './measure.js';

interface WordingSignal {
  /** What the instructions do if the pattern is found, as the rest of a sentence. */
  readonly does: string;
  readonly pattern: RegExp;
}

function signal(does: string, english: readonly string[], chinese: readonly string[]): WordingSignal {
  return { does, pattern: new RegExp(`\\b(?:${english.join('|')})\\b|${chinese.join('|')}`, 'i') };
}

const FAILURE = signal(
  'say what can fail',
  [
    'fail(?:s|ed|ing|ures?)?',
    'errors?',
    'troubleshoot(?:ing)?',
    'missing',
    'unavailable',
    'not found',
    'unclear',
    'edge cases?',
  ],
  ['失败', '错误', '异常', '报错', '故障', '缺少', '不存在'],
);
const RECOVERY = signal(
  'offer a way to recover',
  [
    'retry',
    'try again',
    're-?run',
    'fall(?:s)? ?back',
    'otherwise',
    'work-?around',
    'alternative(?:ly|s)?',
    'if (?:no|not|none)',
    'ask the user',
  ],
  ['重试', '回退', '降级', '否则', '备选', '兜底', '询问用户'],
);
const PITFALL = signal(
  'warn of mistakes',
  ['never', 'avoid', 'do not', "don['’]t", 'pitfalls?', 'mistakes?', 'warning', 'caution'],
  ['不要', '禁止', '避免', '切勿', '不得', '注意'],
);
const CHECK = signal(
  'ask for a check',
  ['verify', 'validate', 'confirm', 'check(?:list)?', 'make sure', 'ensure', 'dry[- ]run'],
  ['验证', '校验', '确认', '检查', '确保'],
);
const DEFAULTS = signal(
  'mark what is a default or optional',
  ['defaults?', 'optional(?:ly)?', 'options?', 'prefer(?:red|ences?)?', 'customi[sz]e'],
  ['默认', '可选', '自定义', '偏好'],
);
const EXCEPTIONS = signal(
  'say when to depart from them',
  ['unless', 'overrides?', 'skip', 'except(?:ions?)?', 'if the user', 'when not to'],
  ['除非', '跳过', '例外', '如果用户', '用户指定'],
);

const READABLE = /\b(?:the|and|with|you|this|when)\b|[的是了]/i;
const JAPANESE = /\p{sc=Hiragana}{3}/u;
const LEVEL_WITH_NONE = 2;

/** One level for each signal found. Words prove little, so their absence never scores under 2. */
function bySignals(...signals: [WordingSignal, WordingSignal]): Measure {
  return ({ skill }) => {
    const { text } = skill.body;
    const found = signals.flatMap(({ does, pattern }) => {
      const match = pattern.exec(text);
      return match ? [{ does: `${does} (${code(match[0])})`, index: match.index }] : [];
    });
    if (!READABLE.test(text) || (found.length < signals.length && JAPANESE.test(text))) {
      return { score: null, source: 'unscored', evidence: 'The instructions are not in English or Chinese.' };
    }
    const [first] = found;
    const file = skill.entry.path;
    const line = skill.frontmatter.bodyLine + text.slice(0, first?.index ?? 0).split('\n').length - 1;
    const evidence = first
      ? `The instructions ${found.map(({ does }) => does).join(' and ')}.`
      : `The instructions do not ${signals.map(({ does }) => does).join(' or ')}.`;
    return { score: LEVEL_WITH_NONE + found.length, evidence, file, line: Math.min(line, skill.body.lines.length) };
  };
}

export const failureAdvice = bySignals(FAILURE, RECOVERY);
export const precautionAdvice = bySignals(PITFALL, CHECK);
export const flexibilityAdvice = bySignals(DEFAULTS, EXCEPTIONS);
