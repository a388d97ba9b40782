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
import { isRestOfSentence, quoteValue, renameKey } from './fields.js';

type FieldProblem = Pick<Observation, 'message' | 'priority' | 'fix'>;

const REQUIRED_KEYS = ['name', 'description'];
const PROSE_KEYS = ['description', 'when_to_use', 'compatibility', 'argument-hint'];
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
  summary: 'A field is misspelt, has a value of the wrong type, or is cut short by a `#`.',
  check(skill, context) {
    const observations = [...skill.frontmatter.fields].flatMap(([key, field]) => {
      const problem =
        misspelt(skill, key, field) ?? cutByComment(skill, key, field) ?? wrongType(skill, key, field, context);
      return problem ? [{ ...atField(skill, key), ...problem }] : [];
    });
    return [...observations, ...unreadFields(skill, context)];
  },
};

/** The known key that this one is a typo of. If that key is set too, a name such as `versions` is a custom field. */
function intendedKey({ frontmatter }: Skill, key: string): string | null {
  const intended = KNOWN_FIELDS.has(key) ? null : meantKey(key);
  return intended === null || frontmatter.fields.has(intended) ? null : intended;
}

function misspelt(skill: Skill, key: string, { value }: FrontmatterField): FieldProblem | null {
  const intended = intendedKey(skill, key);
  if (intended === null || REQUIRED_KEYS.includes(intended)) return null;
  const isFirstTypo =
    [...skill.frontmatter.fields.keys()].find((other) => intendedKey(skill, other) === intended) === key;
  const isSafe = isFirstTypo && fits(value, KNOWN_FIELDS.get(intended)?.type ?? 'text');
  return {
    message: `No host reads ${code(key)}. Rename it to ${code(intended)}.`,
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
    return { message, priority: targetsAny(context, 'agentskills') ? 'P1' : 'P2' };
  }
  if (typeof value === 'number' && (key === 'name' || (key === 'version' && String(value) !== text))) {
    const message = `YAML reads ${code(key)} as the number ${value}. Put it in quotes.`;
    return { message, priority: 'P2', ...(comment === null && quoteValue(skill, key)) };
  }
  if (fits(value, type)) return null;
  if (key === 'metadata' && targetsAny(context, 'openclaw') && metadataOf(skill.frontmatter)) return null;
  if (key === 'argument-hint' && Array.isArray(value)) {
    const message = 'YAML reads `argument-hint` as a list, and Copilot CLI wants text. Put it in quotes.';
    const isBare = skill.body.lines[line - 1]?.trimEnd().endsWith(']');
    return { message, priority: targetsAny(context, 'copilot') ? 'P1' : 'P2', ...(isBare && quoteValue(skill, key)) };
  }
  const message = `YAML reads ${code(key)} as ${shapeOf(value)}, which hosts may ignore or refuse. Write ${EXPECTED[type]}.`;
  const isQuotedBoolean = type === 'boolean' && (text === 'true' || text === 'false');
  return { message, priority: isQuotedBoolean ? 'P2' : 'P1' };
}

/** One finding for all of them, because they usually come from one template made for another tool. */
function unreadFields(skill: Skill, { hosts }: RuleContext): Observation[] {
  const isRefused = hosts.includes('agentskills');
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
    ? `The Agent Skills validator and claude.ai refuse ${keys}.`
    : `No ${hosts.length === 0 ? 'known' : 'configured'} host reads ${keys}, and claude.ai refuses fields that it does not know.`;
  const message = `${cause} Move ${unread.length === 1 ? 'it' : 'them'} under \`metadata\`.`;
  const place = { file: skill.entry.path, line: first[1].line, subject: 'other fields' };
  return [{ ...place, message, priority: isRefused ? 'P1' : 'P2' }];
}
