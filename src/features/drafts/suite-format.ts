// Drafted cases as skill-creator's `evals.json`. Its expectations are sentences and its files are paths, so what else
// we know of a case is under the key `skilldelta`, which that tool does not read.
import { z } from 'zod';
import { digestOf } from '../../common/digest.js';
import { LIMITS } from '../../common/limits.js';
import { folderName } from '../../harness/files.js';
import { uniqueNames } from '../../harness/suite/case-list.js';
import { EVALS_FOLDER } from '../../harness/suite/formats/index.js';
import type { Check, Pattern, Test } from '../../harness/suite/suite.js';
import type { DraftedCase } from './write/cases.js';

export const SUITE_NAME = 'evals.json';
export const INPUTS_FOLDER = 'files';

const DESCRIPTION =
  'Drafted by a model from the text of the skill. Read each expectation beside the instruction that it quotes, and correct what is wrong.';
const ID_LENGTH = 8;
const MAX_PART_LENGTH = 60;

/** Strict, so that no key comes along that the reader would act on, such as `setup`. */
const entrySchema = z.strictObject({
  id: z.int(),
  name: z.string(),
  prompt: z.string(),
  expected_output: z.string().nullish(),
  files: z.array(z.string()),
  expectations: z.array(z.string()),
  needs_commands: z.boolean(),
  skilldelta: z.strictObject({
    /** Marks the case as drafted, and still tells it after its author has edited it. */
    drafted: z.string(),
    /** For each of `files`, the name by which the prompt knows it. */
    inputs: z.record(z.string(), z.string()).optional(),
    checks: z.array(
      z.strictObject({
        expectation: z.string(),
        instruction: z.strictObject({ file: z.string(), line: z.int(), quote: z.string() }),
        test: z.record(z.string(), z.unknown()),
      }),
    ),
  }),
});
export type SuiteEntry = z.infer<typeof entrySchema>;

export const draftedSuiteSchema = z.strictObject({
  skill_name: z.string(),
  description: z.string().nullish(),
  skilldelta: z.strictObject({ drafted_for: z.string() }),
  evals: z.array(entrySchema).min(1).max(LIMITS.suiteCases),
});
export type DraftedSuite = z.infer<typeof draftedSuiteSchema>;

interface WrittenSuite {
  readonly suite: DraftedSuite;
  /** The content of each input, by its path from the suite's folder. */
  readonly inputs: ReadonlyMap<string, string>;
}

export function draftedSuite(
  skill: { readonly name: string; readonly path: string },
  cases: readonly DraftedCase[],
): WrittenSuite {
  const inputs = new Map<string, string>();
  const uniqueName = uniqueNames();
  const evals = cases.map(({ name, prompt, files, needsCommands, checks }, index): SuiteEntry => {
    const drafted = digestOf([name, prompt, files]).slice(0, ID_LENGTH);
    const uniqueFile = uniqueNames();
    const places = files.map(({ path, content }, position) => {
      // In a folder of its own, a name that has to change can clash with no other.
      const apart = storedPath(path) === path && uniqueFile(path) === path ? '' : `-${position + 1}`;
      const stored = storedPath(`${INPUTS_FOLDER}/${folderName(name)}-${drafted}${apart}/${path}`);
      inputs.set(stored, content);
      return [`${EVALS_FOLDER}/${stored}`, path] as const;
    });
    return {
      id: index + 1,
      name: uniqueName(name),
      prompt,
      expected_output: `Work that follows these instructions: ${[...new Set(checks.map(({ label }) => label))].join('; ')}`,
      files: places.map(([listed]) => listed),
      expectations: checks.map(({ check }) => check.text),
      needs_commands: needsCommands,
      skilldelta: {
        drafted,
        ...(places.length > 0 && { inputs: Object.fromEntries(places) }),
        checks: checks.map(({ check, quotation: { file, line, text } }) => ({
          expectation: check.text,
          instruction: { file, line, quote: text },
          test: typedCheck(check),
        })),
      },
    };
  });
  const suite = { skill_name: skill.name, description: DESCRIPTION, skilldelta: { drafted_for: skill.path }, evals };
  return { suite, inputs };
}

/** Git, agents and package tools act on files with these names wherever they lie, and Windows reserves some. */
const ACTIVE_NAME = /^(?:(?:skill|agents|claude|gemini)\.md|conftest\.py|package\.json|criteria\.json|task\.toml)$/i;
const RESERVED_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A path that every file system and a workflow artifact can hold, that no tool acts on, and that leaves no folder. */
export function storedPath(path: string): string {
  return path.split('/').map(storedName).join('/');
}

function storedName(name: string): string {
  const plain = Array.from(name.replace(/[^\p{L}\p{N}_.-]+/gu, '_'))
    .slice(-MAX_PART_LENGTH)
    .join('')
    .replace(/^\.|\.$|^$/g, '_');
  return ACTIVE_NAME.test(plain) || RESERVED_NAME.test(plain) ? `_${plain.slice(0, MAX_PART_LENGTH - 1)}` : plain;
}

/** The mapping that our reader reads as this check. A test that has none is left to the judge, by its sentence. */
function typedCheck({ text, category, test, negated, weight }: Check): Record<string, unknown> {
  const typed = typedTest(test);
  return {
    ...(typed ?? { type: 'judge', value: text }),
    ...(typed && negated && { negate: true }),
    ...(weight !== undefined && { weight }),
    ...(category !== null && { category }),
  };
}

const KEYWORD_TYPES = { all: 'contains', any: 'contains_any', none: 'not_contains' };
const TOOL_TYPES = { all: 'tool_called', 'in-order': 'tool_order', none: 'tool_not_called' };
const CEILING_TYPES = { tokens: 'max_tokens', seconds: 'max_seconds', 'tool calls': 'max_tool_calls' };

function typedTest(test: Test): object | null {
  const path = 'file' in test && test.file !== null ? { path: pathOf(test.file) } : {};
  if ('replyOnly' in test && test.replyOnly) {
    if (test.kind !== 'regex' || test.need === 'any') return null;
    const type = test.need === 'all' ? 'contains_pattern' : 'not_contains_pattern';
    return { type, pattern: oneOrList(test.patterns.map(patternText)) };
  }
  switch (test.kind) {
    case 'keywords': {
      const letterCase = test.caseSensitive && { case_sensitive: true };
      return { type: KEYWORD_TYPES[test.need], value: oneOrList(test.words), ...letterCase, ...path };
    }
    case 'regex': {
      const type = test.need === 'none' ? 'not_regex' : 'regex';
      const match = test.need === 'any' && { match: 'any' };
      return { type, pattern: oneOrList(test.patterns.map(patternText)), ...match, ...path };
    }
    case 'sections':
      return { type: 'section', value: oneOrList(test.titles), ...path };
    case 'words':
      return { type: 'word_count', min: test.min ?? undefined, max: test.max ?? undefined, ...path };
    case 'json':
      return test.schema ? { type: 'json_schema', schema: test.schema, ...path } : { type: 'valid_json', ...path };
    case 'file-exists':
      return { type: 'file_exists', path: oneOrList(test.files.map(pathOf)) };
    case 'file-count':
      return test.max === 0 ? { type: 'file_not_exists', path: pathOf(test.glob) } : null;
    case 'tools':
      return { type: TOOL_TYPES[test.need], value: oneOrList(test.calls) };
    case 'ceiling':
      return { type: CEILING_TYPES[test.measure], value: test.max };
    case 'statement':
      return { type: 'judge', value: test.statement };
    default:
      return null;
  }
}

function pathOf(glob: string): string {
  return glob.startsWith('/') ? `/workspace${glob}` : glob;
}

/** The reader adds the other flags itself. */
function patternText({ source, flags }: Pattern): string {
  const inline = flags.replace(/[^is]/g, '');
  return inline === '' ? source : `(?${inline})${source}`;
}

function oneOrList(texts: readonly string[]): string | readonly string[] {
  return texts.length === 1 ? texts.join('') : texts;
}
