// Reads one check, in any of its forms: a plain string, a string with a prefix, or a mapping.
import { isRecord } from '../../../../common/json.js';
import { code, nearest } from '../../../../common/text.js';
import { asText, FieldError, Fields, type FieldValue, foldName, readPattern } from '../../fields.js';
import { CATEGORIES, type Check, describeTest, type Test } from '../../suite.js';
import { checkTypeNamed, checkTypeNames } from './check-types.js';

const PREFIXES = ['re', 'any', 'none', 'contains'];
const LOOKS_LIKE_PATTERN = /\\[dsw][+*{]|\.[*+].|^\^\w|^\/.+\/i$/;
const PREFIXED = /^(re|any|none|contains):(.*)$/s;
/** Types that can be the prefix of a string. The others, such as `section`, could start a keyword or a sentence. */
const TYPE_PREFIXED = /^([a-z_-]*(?:regex|contains|exists|called|order)[a-z_-]*):(.*)$/s;
const SINGLE_ASCII_WORD = /^[!-~]+$/;
const KEYWORD_SEPARATOR = /[,，、]/;
const DESCRIPTIONS = ['text', 'check', 'assertion', 'description'];

export interface ParseContext {
  /** How to read a string with no prefix. */
  readonly plain: 'statement' | 'keyword';
  warn(message: string): void;
  ignoreKeys(keys: readonly string[]): void;
}

/** Reads one item of a list of checks. Null, with a warning, for a type that cannot be graded. */
export function readCheck({ field, value }: FieldValue, context: ParseContext): Check | null {
  if (!isRecord(value)) return shortCheck(asText(value, field), field, context);

  // In YAML, `- any: a, b` is a mapping, though its author meant the string.
  const [only, ...others] = Object.entries(value);
  if (only && others.length === 0 && PREFIXED.test(`${only[0]}:`)) {
    const [prefix, rest] = only;
    const isKeywordList = Array.isArray(rest) && prefix !== 're';
    if (!isKeywordList) return shortCheck(`${prefix}:${asText(rest, `${field}.${prefix}`)}`, field, context);
    const match = prefix === 'contains' ? 'all' : prefix;
    return readCheck({ field, value: { type: 'contains', match, values: rest } }, context);
  }

  const isTypeAlone = only && others.length === 0 && /^[a-z_-]+$/.test(only[0]) && checkTypeNamed(only[0]);
  const fields = new Fields(isTypeAlone ? toLongForm(only[0], only[1]) : value, field);
  const check = longCheck(fields, context);
  fields.all('id', 'name');
  if (check) context.ignoreKeys(fields.unread());
  return check;
}

/** Negates a check under `must_not_have`. */
export function forbid({ category, text, test }: Check, field: string): Check {
  const check = { category, text: `Does not have: ${text}` };
  if (test.kind === 'statement') {
    return { ...check, test: { ...test, statement: `The work does not have or do this: ${test.statement}` } };
  }
  const isText = test.kind === 'keywords' || test.kind === 'regex';
  if (isText && test.need !== 'none') return { ...check, test: { ...test, need: 'none' } };
  throw new FieldError(field, 'can only be a keyword, a pattern or a statement. Move it to `expectations`');
}

/** The long form of `TYPE: VALUE`. */
function toLongForm(type: string, given: unknown): Record<string, unknown> {
  const key = checkTypeNamed(type)?.requiredKey ?? 'value';
  if (isRecord(given) && key !== 'schema') return { ...given, type };
  if (typeof given === 'boolean') return { type };
  const isList = typeof given === 'string' && ['containsany', 'containsall', 'toolorder'].includes(foldName(type));
  return { type, [key]: isList ? given.split(KEYWORD_SEPARATOR).map((part) => part.trim()) : given };
}

function shortCheck(written: string, field: string, context: ParseContext): Check {
  const text = written.trim();
  if (text === '') throw new FieldError(field, 'is empty');
  return { text, category: null, test: shortTest(text, field, context) };
}

function shortTest(text: string, field: string, context: ParseContext): Test {
  const keywords = (need: 'all' | 'any' | 'none', written: string[]): Test => {
    const words = written.map((word) => word.trim()).filter((word) => word !== '');
    if (words.length === 0) throw new FieldError(field, 'names no keyword');
    return { kind: 'keywords', need, words, caseSensitive: false, file: null };
  };
  const [, prefix, rest = ''] = PREFIXED.exec(text) ?? [];
  if (prefix === 're') {
    return { kind: 'regex', need: 'all', patterns: [readPattern(rest.trim(), field, false)], file: null };
  }
  if (prefix === 'any' || prefix === 'none') return keywords(prefix, rest.split(KEYWORD_SEPARATOR));
  if (prefix === 'contains') return keywords('all', [rest]);

  const [, typeName = '', given = ''] = TYPE_PREFIXED.exec(text) ?? [];
  const test = checkTypeNamed(typeName)?.read(new Fields(toLongForm(typeName, given.trim()), field));
  if (test?.kind === 'keywords' && test.need === 'none' && KEYWORD_SEPARATOR.test(given)) {
    context.warn(`${code(text)} forbids one text, commas included. Did you mean ${code(`none:${given.trim()}`)}?`);
  }
  if (test) return test;

  if (context.plain !== 'keyword' && !SINGLE_ASCII_WORD.test(text)) return { kind: 'statement', statement: text };
  const warning = keywordWarning(text);
  if (warning) context.warn(warning);
  return keywords('all', [text]);
}

function longCheck(fields: Fields, context: ParseContext): Check | null {
  const typeName = fields.text('type') ?? (fields.first('command') ? 'command' : null);
  const labels = [fields.text('category'), typeName].map((label) => foldName(label ?? ''));
  const category = CATEGORIES.find((name) => labels.includes(name)) ?? null;
  const type = typeName === null ? undefined : checkTypeNamed(typeName);
  const test = type?.read(fields) ?? null;
  const description = fields.text(...DESCRIPTIONS);
  if (test) {
    const isTheKeyword = test.kind === 'keywords' && description === test.words[0];
    return { text: (isTheKeyword ? null : description) ?? fields.text('name') ?? describeTest(test), category, test };
  }

  if (typeName === null || foldName(typeName) === category) {
    const text = description ?? fields.text('name');
    if (text !== null) return { ...shortCheck(text, fields.field, context), category };
    const advice = 'In YAML, put quotes around a check that holds a colon';
    throw new FieldError(fields.field, `has neither ${code('text')} nor ${code('type')}. ${advice}`);
  }
  if (type && description === null) throw new FieldError(fields.child(type.requiredKey), 'is missing');

  const meant = type ? null : nearest(typeName, checkTypeNames(), 2);
  const problem = type ? `has no ${code(type.requiredKey)}` : 'is unknown';
  const outcome = description === null ? 'is ignored' : 'goes to the judge by its description';
  const advice = meant === null ? '' : ` Did you mean ${code(meant)}?`;
  context.warn(`The check type ${code(typeName)} ${problem}, so such a check ${outcome}.${advice}`);
  if (description === null) return null;
  return { text: description, category, test: { kind: 'statement', statement: description } };
}

/** Warns about a plain keyword that looks like a mistyped prefix or pattern. */
function keywordWarning(text: string): string | null {
  const meant = intendedCheck(text);
  return meant && `${code(text)} is searched for as it stands. Did you mean ${code(meant)}?`;
}

function intendedCheck(text: string): string | null {
  const [, prefix = '', rest = ''] = /^([\w-]+)[:：=]\s*(.+)$/s.exec(text) ?? [];
  if (PREFIXES.includes(foldName(prefix))) return `${foldName(prefix)}:${rest}`;
  const type = checkTypeNamed(nearest(prefix, checkTypeNames(), prefix.length > 3 ? 1 : 0) ?? '');
  if (type) return `{ type: ${type.names[0] ?? ''}, ${type.requiredKey}: ${rest} }`;
  return LOOKS_LIKE_PATTERN.test(text) ? `re:${text.replace(/^\/(.+)\/i$/, '(?i)$1')}` : null;
}
