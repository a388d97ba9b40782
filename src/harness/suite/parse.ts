import { isScalar, visit } from 'yaml';
import { UsageError } from '../../common/errors.js';
import { isRecord } from '../../common/json.js';
import { LIMITS } from '../../common/limits.js';
import { code, listOf, nearest, plural } from '../../common/text.js';
import { parseYaml } from '../../common/yaml.js';
import { CASE_KEYS, readCase } from './cases.js';
import type { Reading } from './checks.js';
import { duplicatesIn } from './warnings.js';
import { describe, FieldError, Fields, foldName } from './fields.js';
import type { WrittenCase } from './suite.js';

const LIST_KEYS = ['evals', 'cases', 'test_cases', 'scenarios', 'tests'];
const DESCRIPTIVE_KEYS = ['skill_name', 'skill', 'name', 'description', 'version', '$schema'];
const MOST_SHOWN = 10;

/** What a line that cannot be parsed often has. The parser's own message names none of these. */
const USUAL_CAUSES = [
  { sign: /^\s*```/, cause: 'it has a Markdown fence. Remove that line' },
  { sign: /^\s*\/[/*]/, cause: 'it has a comment that the format does not allow. Remove it' },
  { sign: /^[^"']*\u00A0/, cause: 'it has a no-break space. Type a plain space' },
];

/** A suite that cannot be run. Its message names the file, the case and the field. */
export class SuiteError extends UsageError {
  constructor(problems: readonly string[]) {
    const more = problems.length > MOST_SHOWN ? [`There are ${problems.length - MOST_SHOWN} more.`] : [];
    super([...problems.slice(0, MOST_SHOWN), ...more].join('\n'));
  }
}

export function inCase(file: string, id: string, error: FieldError): string {
  return `${code(file)}, case ${code(id)}: ${error.message}`;
}

/** Reads a suite in JSON or YAML. Throws a `SuiteError` that lists each faulty case. */
export function parseSuite(file: string, text: string): { cases: WrittenCase[]; warnings: string[] } {
  const warnings = new Set<string>();
  const ignored = new Set<string>();
  const { items, plain, unread } = readTopLevel(file, parseDocument(file, text));
  const reading: Reading = {
    plain,
    warn: (message) => warnings.add(`${code(file)}: ${message}`),
    ignoreKeys: (keys) => keys.forEach((key) => ignored.add(key)),
  };
  reading.ignoreKeys(unread);

  const problems: string[] = [];
  const cases: WrittenCase[] = [];
  items.forEach((item, index) => {
    const fields = new Fields(isRecord(item) ? item : {});
    let id = String(index + 1);
    try {
      if (!isRecord(item)) throw new FieldError('prompt', `is missing, as the case is ${describe(item)}`);
      id = fields.text('id', 'eval_id')?.trim() ?? id;
      cases.push(readCase(fields, id, reading));
      fields.all('description');
      reading.ignoreKeys(fields.unread());
    } catch (error) {
      if (!(error instanceof FieldError)) throw error;
      problems.push(inCase(file, id, error) + misspellings(fields.unread()));
    }
  });
  if (problems.length > 0) throw new SuiteError(problems);

  duplicatesIn(cases).forEach((message) => reading.warn(message));
  if (ignored.size > 0) {
    const keys = [...ignored].map((key) => code(key));
    reading.warn(
      `Ignored the ${keys.length > 1 ? 'keys' : 'key'} ${listOf(keys, MOST_SHOWN)}.${misspellings(ignored)}`,
    );
  }
  return { cases, warnings: [...warnings] };
}

function misspellings(keys: Iterable<string>): string {
  for (const key of keys) {
    const meant = nearest(key, CASE_KEYS, key.length > 6 ? 2 : 1);
    if (meant !== null && foldName(meant) !== foldName(key)) return ` Is ${code(key)} meant to be ${code(meant)}?`;
  }
  return '';
}

export function parseDocument(file: string, text: string): unknown {
  if (text.includes('\0') || text.includes('\uFFFD')) {
    throw new SuiteError([`${code(file)} is not UTF-8 text. Save it as UTF-8.`]);
  }
  const isJson = file.toLowerCase().endsWith('.json');
  const unreadable = (line: number, reason: string): SuiteError =>
    new SuiteError([`${code(`${file}:${line}`)} cannot be read as ${isJson ? 'JSON' : 'YAML'}: ${reason}.`]);
  const yaml = parseYaml(text);
  if (yaml.problem) {
    const { line, message } = yaml.problem;
    const source = text.split('\n')[line - 1] ?? '';
    throw unreadable(line, USUAL_CAUSES.find(({ sign }) => sign.test(source))?.cause ?? message);
  }

  visit(yaml.document, (_, node) => {
    if (!isScalar(node) || node.type !== 'PLAIN') return;
    // YAML would take a `//` comment in JSON for part of the next key or check.
    if (isJson && typeof node.value === 'string') {
      throw unreadable(yaml.lineAt(node.range?.[0] ?? 0), `${code(node.value, 40)} is not in double quotes`);
    }
    // The keyword `3.10` is not 3.1, and the id `007` is not 7.
    if (!isJson && typeof node.value === 'number' && /^0\d|\.\d*0$/.test(node.source ?? '')) node.value = node.source;
  });
  return yaml.document.toJS({ maxAliasCount: LIMITS.yamlAliases });
}

function readTopLevel(file: string, value: unknown): { items: unknown[]; plain: Reading['plain']; unread: string[] } {
  const fields = new Fields(isRecord(value) ? value : { evals: value });
  try {
    const list = fields.first(...LIST_KEYS) ?? { field: 'evals', value: null };
    if (!Array.isArray(list.value)) {
      throw new FieldError(list.field, `must be a list of cases, but is ${describe(list.value)}`);
    }
    if (list.value.length === 0) throw new FieldError(list.field, 'has no case');
    if (list.value.length > LIMITS.suiteCases) {
      throw new FieldError(list.field, `is over the limit of ${plural(LIMITS.suiteCases, 'case')}`);
    }
    const plain = fields.choice('plain', ['statement', 'keyword']) ?? 'statement';
    fields.all(...DESCRIPTIVE_KEYS);
    return { items: list.value, plain, unread: fields.unread() };
  } catch (error) {
    throw error instanceof FieldError ? new SuiteError([`${code(file)}: ${error.message}`]) : error;
  }
}
