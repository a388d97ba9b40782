// Reads skill-creator's `evals.json`, in JSON, JSON Lines or YAML.
import { groupBy } from '../../../../common/collections.js';
import { isRecord } from '../../../../common/json.js';
import { LIMITS } from '../../../../common/limits.js';
import { code, listOf, nearest, plural } from '../../../../common/text.js';
import { nameOf } from '../../../../tree/tree.js';
import { parseDocument, parseJsonLines, SuiteError } from '../../document.js';
import { describeValue, FieldError, Fields, foldName } from '../../fields.js';
import type { ParsedCase, ParsedSuite, SuiteSource } from '../../suite.js';
import { ADDITIONS_KEY } from './additions.js';
import { CASE_KEYS, PROMPT_KEYS, readCase, withChoice } from './case.js';
import type { ParseContext } from './checks.js';
import { mergeSetups, readSetup } from './setup.js';

export const LIST_KEYS = ['evals', 'cases', 'test_cases', 'scenarios', 'tests'];
const DESCRIPTIVE_KEYS = ['name', 'description', 'version', 'schema_version', '$schema'];

const MAX_KEYS_NAMED = 10;
const MAX_DUPLICATES_NAMED = 5;

/** A suite's file, before its cases are read. */
export interface CaseList {
  readonly file: string;
  /** A `FieldError` stands for a line that is not JSON. */
  readonly items: readonly unknown[];
  /** The keys beside the list. */
  readonly top: Fields;
}

/** What a format that builds on this one adds to a case. */
export type CaseExtension = (one: ParsedCase, fields: Fields) => ParsedCase;

/** As the default format, it takes any file that no other format recognises, and reports what is wrong with it. */
export function recognises(): boolean {
  return true;
}

export function testedSkills({ file, text }: SuiteSource): string[] {
  return skillNamesIn(readList(file, text).top);
}

function skillNamesIn(top: Fields): string[] {
  return top.all('skill_name', 'skill').flatMap(({ value }) => (typeof value === 'string' ? value : []));
}

export function read({ file, text, skillPath }: SuiteSource): ParsedSuite {
  return parseSuite(file, text, [nameOf(skillPath)]);
}

export function parseSuite(file: string, text: string, skillNames: readonly string[] = []): ParsedSuite {
  return readCases(readList(file, text), skillNames);
}

export function readList(file: string, text: string): CaseList {
  const value = parseJsonLines(file, text) ?? parseDocument(file, text);
  return atTopLevel(file, () => {
    let top = new Fields(isRecord(value) ? value : { evals: value });
    let list = top.first(...LIST_KEYS);
    if (!list && top.first(...PROMPT_KEYS, 'turns')) [top, list] = [new Fields({}), { field: 'evals', value: [value] }];
    const { field, value: items } = list ?? { field: 'evals', value: null };
    if (!Array.isArray(items)) throw new FieldError(field, `must be a list of cases, but is ${describeValue(items)}`);
    if (items.length === 0) throw new FieldError(field, 'has no case');
    if (items.length > LIMITS.suiteCases) {
      throw new FieldError(field, `is over the limit of ${plural(LIMITS.suiteCases, 'case')}`);
    }
    return { file, items, top };
  });
}

export function readCases(
  { file, items, top }: CaseList,
  names: readonly string[],
  extend: CaseExtension = (one) => one,
): ParsedSuite {
  const warnings = new Set<string>();
  const ignored = new Set<string>();
  const context: ParseContext = {
    plain: atTopLevel(file, () => top.choice('plain', ['statement', 'keyword'])) ?? 'statement',
    skillNames: [...names, ...skillNamesIn(top)],
    warn: (message) => warnings.add(`${code(file)}: ${message}`),
    ignoreKeys: (keys) => keys.forEach((key) => ignored.add(key)),
  };
  const sharedSetup = atTopLevel(file, () => readSetup(top, context));
  top.all(...DESCRIPTIVE_KEYS, ADDITIONS_KEY);
  context.ignoreKeys(top.unread());

  const cases: ParsedCase[] = [];
  const invalid: { id: string; error: FieldError }[] = [];
  items.forEach((item, index) => {
    let id = String(index + 1);
    if (item instanceof FieldError) return void invalid.push({ id, error: item });
    const fields = new Fields(isRecord(item) ? item : {});
    try {
      if (!isRecord(item)) throw new FieldError('prompt', `is missing, as the case is ${describeValue(item)}`);
      id = fields.text('id', 'eval_id')?.trim() ?? id;
      const setup = mergeSetups(sharedSetup, readSetup(fields, context));
      const one = { ...readCase(fields, id, context), ...(setup && { setup }) };
      cases.push(extend(withTrigger(one, fields.flag('should_trigger', 'expected_trigger')), fields));
      fields.all('description');
      context.ignoreKeys(fields.unread());
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      error.message += spellingHint(fields.unread());
      invalid.push({ id, error });
    }
  });

  duplicateWarnings(cases).forEach((message) => context.warn(message));
  if (ignored.size > 0) {
    const keys = [...ignored].map((key) => code(key));
    context.warn(
      `Ignored the ${keys.length > 1 ? 'keys' : 'key'} ${listOf(keys, MAX_KEYS_NAMED)}.${spellingHint(ignored)}`,
    );
  }
  return { cases, invalid, warnings: [...warnings] };
}

/** A case that should use the skill is handed it, unless the choice is all that it checks. */
function withTrigger(one: ParsedCase, shouldTrigger: boolean | null): ParsedCase {
  const checksMore = one.checks.length > 0 || one.unsupported !== undefined;
  return shouldTrigger === null || (shouldTrigger && checksMore) ? one : withChoice(one, shouldTrigger);
}

function atTopLevel<Result>(file: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof FieldError ? new SuiteError([`${code(file)}: ${error.message}`]) : error;
  }
}

function spellingHint(keys: Iterable<string>): string {
  for (const key of keys) {
    const meant = nearest(key, CASE_KEYS, key.length > 6 ? 2 : 1);
    if (meant !== null && foldName(meant) !== foldName(key)) return ` Is ${code(key)} meant to be ${code(meant)}?`;
  }
  return '';
}

function duplicateWarnings(cases: readonly ParsedCase[]): string[] {
  return (['id', 'name'] as const).flatMap((key) => {
    const shared = [...groupBy(cases, (one) => one[key] ?? '')].filter(([value, all]) => value && all.length > 1);
    const values = shared.map(([value]) => code(value));
    return values.length === 0
      ? []
      : `Cases share the ${key} ${listOf(values, MAX_DUPLICATES_NAMED)}. Give each its own.`;
  });
}
