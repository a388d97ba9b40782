import { isRecord } from '../../common/json.js';
import { code, listOf } from '../../common/text.js';
import { type FrontmatterField, metadataOf } from '../../skill/header/frontmatter.js';
import { atField, type Observation, type RuleContext, type SkillRule, targetsAny } from '../rule.js';
import {
  type FieldType,
  isInSpecification,
  isReadBy,
  KNOWN_FIELDS,
  MAX_COMPATIBILITY_LENGTH,
  meantKey,
  shapeOf,
} from './known-fields.js';
import type { Skill } from '../../skill/skill.js';
import { isShort } from './description-short.js';
import { isRestOfSentence, quoteValue, renameKey, whoRefuses } from './fields.js';
import { type FactId, hostsThat } from './host-facts.js';
import { booleanOf, nestedMetadataKeys, nobodyInvokes, tagInDescription } from './traits.js';

type FieldProblem = Pick<Observation, 'message' | 'priority' | 'fix'>;

const REQUIRED_KEYS = ['name', 'description'];
const PROSE_KEYS = ['description', 'when_to_use', 'compatibility', 'argument-hint'];
/** No agent acts on these, so a mistake in one changes nothing in a run. */
const KEYS_FOR_PEOPLE = ['license', 'compatibility', 'version', 'homepage'];
const DEFAULTS = new Map([
  ['user-invocable', true],
  ['disable-model-invocation', false],
]);
const MAX_KEYS_SHOWN = 6;
const EXPECTED: Record<FieldType, string> = {
  text: 'one text',
  boolean: '`true` or `false`',
  'text-or-list': 'a text or a list of texts',
  map: 'indented `key: value` lines',
};

export const frontmatterField: SkillRule = {
  id: 'frontmatter-field',
  priority: 'P1',
  cost: { dimension: 'configuration', each: 4, max: 8 },
  summary: 'A field is misspelt, is cut short by a `#`, or has a value that a host cannot use.',
  check(skill, context) {
    const observations = [...skill.frontmatter.fields].flatMap(([key, field]) => {
      const problem =
        misspelt(skill, key, field, context) ??
        cutByComment(skill, key, field) ??
        wrongType(skill, key, field, context);
      return problem ? [{ ...atField(skill, key), ...problem }] : [];
    });
    const checks = [unreadFields, unusableSkill, refusedTag, nestedMetadata];
    return [...observations, ...checks.flatMap((check) => check(skill, context))];
  },
};

/** For what only a validator minds. Most skills never meet one, so the specification counts only where it is named. */
function namedHostRefuses(fact: FactId, { hosts }: Pick<RuleContext, 'hosts'>): string | null {
  return hosts.length === 0 ? null : whoRefuses(fact, { hosts });
}

/** The known key that this one is a typo of. If that key is set too, a name such as `versions` is a custom field. */
function intendedKey({ frontmatter }: Skill, key: string): string | null {
  const intended = KNOWN_FIELDS.has(key) ? null : meantKey(key);
  return intended === null || frontmatter.fields.has(intended) ? null : intended;
}

function misspelt(skill: Skill, key: string, { value }: FrontmatterField, context: RuleContext): FieldProblem | null {
  const intended = intendedKey(skill, key);
  if (intended === null || REQUIRED_KEYS.includes(intended)) return null;
  const isFirstTypo =
    [...skill.frontmatter.fields.keys()].find((other) => intendedKey(skill, other) === intended) === key;
  const isSafe = isFirstTypo && fits(value, KNOWN_FIELDS.get(intended)?.type ?? 'text');
  const isHarmless = KEYS_FOR_PEOPLE.includes(intended) || DEFAULTS.get(intended) === value;
  return {
    message: `No host reads ${code(key)}. Rename it to ${code(intended)}.`,
    priority: isHarmless && !namedHostRefuses('extra-field', context) ? 'P2' : 'P1',
    ...(isSafe && renameKey(skill, key, intended)),
  };
}

function cutByComment(skill: Skill, key: string, { text, comment }: FrontmatterField): FieldProblem | null {
  if (text === null || comment === null || !PROSE_KEYS.includes(key)) return null;
  if (key === 'description' && isShort(text)) return null;
  const endsMidSentence = key === 'description' && !/[.!?。！？)]$/.test(text);
  if (!isRestOfSentence(comment) && !endsMidSentence) return null;
  return {
    message: `\` #\` starts a comment in YAML, so hosts drop ${code(comment, 60)} from ${code(key)}. Put the whole text in quotes, or move the comment to a line of its own.`,
    ...(isRestOfSentence(comment) && quoteValue(skill, key)),
  };
}

function fits(value: unknown, type: FieldType): boolean {
  if (type === 'map') return isRecord(value);
  if (type === 'boolean') return typeof value === 'boolean';
  if (type === 'text-or-list' && Array.isArray(value)) return value.every((item) => typeof item === 'string');
  return typeof value === 'string' || typeof value === 'number';
}

function wrongType(
  skill: Skill,
  key: string,
  { value, text, line, comment }: FrontmatterField,
  context: RuleContext,
): FieldProblem | null {
  const type = KNOWN_FIELDS.get(key)?.type;
  if (type === undefined || value === null || (REQUIRED_KEYS.includes(key) && text === null)) return null;

  if (key === 'compatibility' && Array.from(text ?? '').length > MAX_COMPATIBILITY_LENGTH) {
    const message = `\`compatibility\` is over the specification's limit of ${MAX_COMPATIBILITY_LENGTH} characters. Move the detail into the instructions.`;
    return { message, priority: namedHostRefuses('long-compatibility', context) ? 'P1' : 'P2' };
  }
  if (typeof value === 'number' && (key === 'name' || (key === 'version' && String(value) !== text))) {
    const message = `YAML reads ${code(key)} as the number ${value}. Put it in quotes.`;
    return { message, priority: 'P2', ...(comment === null && quoteValue(skill, key)) };
  }
  if (fits(value, type)) return null;
  if (key === 'metadata' && targetsAny(context, 'openclaw') && metadataOf(skill.frontmatter)) return null;
  if (key === 'argument-hint' && Array.isArray(value)) {
    const message = 'YAML reads `argument-hint` as a list, and Copilot CLI then skips the skill. Put it in quotes.';
    const isBare = skill.body.lines[line - 1]?.trimEnd().endsWith(']');
    const priority = whoRefuses('list-as-hint', context) ? 'P1' : 'P2';
    return { message, priority, ...(isBare && quoteValue(skill, key)) };
  }
  const message = `YAML reads ${code(key)} as ${shapeOf(value)}, which hosts may ignore or refuse. Write ${EXPECTED[type]}.`;
  const isUnderstood = type === 'boolean' && booleanOf(text) !== null;
  const isHarmless = KEYS_FOR_PEOPLE.includes(key) && !namedHostRefuses('extra-field', context);
  return { message, priority: isUnderstood || isHarmless ? 'P2' : 'P1' };
}

/** One finding for all of them, because they usually come from one template made for another tool. */
function unreadFields(skill: Skill, { hosts }: RuleContext): Observation[] {
  const refusal = namedHostRefuses('extra-field', { hosts });
  const isRefused = refusal !== null;
  const isAccepted = (key: string): boolean => {
    if (isRefused) return isInSpecification(key);
    return hosts.length === 0 ? KNOWN_FIELDS.has(key) : hosts.some((host) => isReadBy(host, key));
  };
  const unread = [...skill.frontmatter.fields].filter(([key]) => !isAccepted(key) && intendedKey(skill, key) === null);
  const [first] = unread;
  if (first === undefined) return [];
  const keys = listOf(
    unread.map(([key]) => code(key)),
    MAX_KEYS_SHOWN,
  );
  const cause = isRefused
    ? `The specification does not have ${keys}, so ${refusal} the skill.`
    : `No ${hosts.length === 0 ? 'known' : 'configured'} host reads ${keys}, and claude.ai refuses fields that it does not know.`;
  const them = unread.length === 1 ? 'it' : 'them';
  const advice = unread.some(([key]) => hosts.some((host) => isReadBy(host, key)))
    ? `Another of your hosts reads ${them} here, so publish a copy without ${them}, or waive this.`
    : `Move ${them} under \`metadata\`.`;
  const message = `${cause} ${advice}`;
  const place = { file: skill.entry.path, line: first[1].line, subject: 'other fields' };
  return [{ ...place, message, priority: isRefused ? 'P1' : 'P2' }];
}

function unusableSkill(skill: Skill, context: RuleContext): Observation[] {
  if (!nobodyInvokes(skill) || !targetsAny(context, ...hostsThat('caveat', 'nobody-invokes'))) return [];
  const message =
    'Nobody can start this skill: `disable-model-invocation` stops the model, and `user-invocable` stops the user. Remove one of the two.';
  return [{ ...atField(skill, 'user-invocable'), subject: 'invocation', message }];
}

function refusedTag(skill: Skill, context: RuleContext): Observation[] {
  const refusal = whoRefuses('description-tag', context);
  const tag = refusal === null ? null : tagInDescription(skill);
  if (refusal === null || tag === null) return [];
  const message = `The description has the tag ${code(tag, 60)}, so ${refusal} the skill. Write it without angle brackets.`;
  return [{ ...atField(skill, 'description'), subject: 'description tag', message }];
}

function nestedMetadata(skill: Skill, { hosts }: RuleContext): Observation[] {
  if (!hostsThat('caveat', 'nested-metadata').some((host) => hosts.includes(host))) return [];
  const keys = nestedMetadataKeys(skill).map((key) => code(key));
  if (keys.length === 0) return [];
  const message = `\`metadata\` has a list or map under ${listOf(keys, MAX_KEYS_SHOWN)}, and the specification allows only text there. Give each value a key of its own, or write it as one quoted text.`;
  return [{ ...atField(skill, 'metadata'), message }];
}
