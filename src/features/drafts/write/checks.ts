// The types of check that a drafter may write, and the test that each becomes. None of them runs a command.
import { LIMITS } from '../../../common/limits.js';
import { code } from '../../../common/text.js';
import { withinTime } from '../../../common/time-limit.js';
import { FieldError, readPattern } from '../../../harness/suite/fields.js';
import type { Test } from '../../../harness/suite/suite.js';
import type { Abilities } from './cases.js';
import { isPlainPath } from './paths.js';

/** A reason to drop one check or one case. The drafter is told it when it is asked again. */
export class DraftError extends Error {}

interface CheckType {
  /** What the drafter is told. */
  readonly meaning: string;
  readonly needsCommands?: true;
  /** `values` has at least one. */
  readonly test: (values: readonly string[], file: string | null) => Test;
}

const CHECK_TYPES: Readonly<Record<string, CheckType>> = {
  contains: { meaning: 'every value is there, in any letter case', test: keywords('all') },
  contains_any: { meaning: 'at least one value is there', test: keywords('any') },
  not_contains: { meaning: 'no value is there, not even inside a longer word', test: keywords('none') },
  regex: {
    meaning:
      'every value matches, as a JavaScript pattern. Letter case counts unless it starts with (?i). ^ and $ match at every line',
    test: patterns('all'),
  },
  not_regex: { meaning: 'no value matches', test: patterns('none') },
  section: {
    meaning: 'every value is part of a Markdown heading',
    test: (titles, file) => ({ kind: 'sections', titles, file }),
  },
  max_words: { meaning: 'there are at most this many words. The value is a number', test: maxWords },
  file_exists: { meaning: 'the agent wrote a file for every value, which is a name or a glob', test: fileExists },
  runs: { meaning: 'every value is part of a command that the agent ran', needsCommands: true, test: commands('all') },
  never_runs: { meaning: 'no value is part of a command that it ran', needsCommands: true, test: commands('none') },
};

export const JUDGED = 'judge';

/** The types that code grades, by name. */
export function codeTypesFor({ commands }: Abilities): Map<string, CheckType> {
  return new Map(Object.entries(CHECK_TYPES).filter(([, { needsCommands }]) => commands || !needsCommands));
}

interface WrittenCheck {
  readonly statement: string;
  readonly type: string;
  readonly values: readonly string[];
  readonly file: string;
}

/** Throws a `DraftError` for a check that cannot be graded, or that every run would pass. */
export function testOf({ statement, type, values, file }: WrittenCheck, abilities: Abilities): Test {
  if (type === JUDGED) return { kind: 'statement', statement };
  const known = codeTypesFor(abilities).get(type);
  if (!known) throw new DraftError(`${code(type)} is not a type of check.`);
  if (values.length === 0) throw new DraftError(`A check of the type ${code(type)} has no values.`);
  return known.test(values, file === '' ? null : globOf(file));
}

function keywords(need: 'all' | 'any' | 'none'): CheckType['test'] {
  return (words, file) => ({ kind: 'keywords', need, words, caseSensitive: false, file });
}

function patterns(need: 'all' | 'none'): CheckType['test'] {
  return (values, file) => ({ kind: 'regex', need, patterns: values.map(patternOf), file });
}

function patternOf(written: string): { source: string; flags: string } {
  try {
    const pattern = readPattern(written, 'pattern', false);
    // A pattern can take very long even on an empty text.
    const trial = withinTime(LIMITS.patternMs, () => new RegExp(pattern.source, pattern.flags).test(''));
    if (trial.kind === 'done' && !trial.value) return pattern;
    throw new DraftError(`The pattern ${code(written)} matches even an empty reply.`);
  } catch (error) {
    if (error instanceof FieldError) throw new DraftError(`${code(written)} is not a regular expression.`);
    throw error;
  }
}

function maxWords([value = '']: readonly string[], file: string | null): Test {
  if (!/^[1-9]\d{0,5}$/.test(value)) throw new DraftError(`${code(value)} is not a number of words.`);
  return { kind: 'words', min: null, max: Number(value), file };
}

function fileExists(values: readonly string[]): Test {
  return { kind: 'file-exists', files: values.map(globOf) };
}

function commands(need: 'all' | 'none'): CheckType['test'] {
  return (values) => ({ kind: 'tools', need, calls: values.map((value) => `run_command ${value}`) });
}

function globOf(written: string): string {
  const glob = written.replace(/^(\/workspace|\.)\//, '');
  if (isPlainPath(glob.replace(/[*?{},]/g, 'x'))) return glob;
  throw new DraftError(`${code(written)} is not a path in the working folder.`);
}

/** The texts that a test looks for or forbids. For a statement, those that it quotes. */
export function literalsOf(test: Test): string[] {
  switch (test.kind) {
    case 'keywords':
      return [...test.words];
    case 'regex':
      return test.patterns.flatMap(({ source }) => wordsOfPattern(source));
    case 'sections':
      return [...test.titles];
    case 'file-exists':
      return test.files.flatMap((glob) => glob.match(/[^*?{},]{3,}/g) ?? []);
    case 'tools':
      return test.calls.map((call) => call.slice(call.indexOf(' ') + 1));
    case 'statement':
      return [...test.statement.matchAll(/`([^`]+)`|"([^"]+)"/g)].map((match) => match[1] ?? match[2] ?? '');
    default:
      return [];
  }
}

function wordsOfPattern(source: string): string[] {
  const withoutSyntax = source.replace(/\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|\{[\d,]+\}/g, '\n');
  return withoutSyntax.match(/[\p{L}\p{N}][\p{L}\p{N} _-]+[\p{L}\p{N}]/gu) ?? [];
}
