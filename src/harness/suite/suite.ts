// The one model that every suite format is read into. Case digests hash the keys of `Test` and `Persona`, so renaming
// one of them would make every cached run and stored result look new.
import type { Tree } from '../../tree/tree.js';
import type { PlacedFile } from '../files.js';

export const CATEGORIES = ['outcome', 'process', 'style', 'efficiency'] as const;
export type Category = (typeof CATEGORIES)[number];

/** A glob below `outputs/`. Null stands for the final reply and every text file there. */
type OutputGlob = string | null;

export type Test =
  | {
      readonly kind: 'keywords';
      readonly need: 'all' | 'any' | 'none';
      readonly words: readonly string[];
      readonly caseSensitive: boolean;
      readonly file: OutputGlob;
    }
  | {
      readonly kind: 'regex';
      readonly need: 'all' | 'any' | 'none';
      readonly patterns: readonly { readonly source: string; readonly flags: string }[];
      readonly file: OutputGlob;
    }
  | { readonly kind: 'file-exists'; readonly files: readonly string[] }
  | { readonly kind: 'json'; readonly schema: object | null; readonly file: OutputGlob }
  | { readonly kind: 'sections'; readonly titles: readonly string[]; readonly file: OutputGlob }
  | { readonly kind: 'words'; readonly min: number | null; readonly max: number | null; readonly file: OutputGlob }
  | {
      readonly kind: 'tools';
      readonly need: 'all' | 'in-order' | 'none';
      /** Each is a tool's name, then optionally a space and text that its arguments must hold. */
      readonly calls: readonly string[];
      /** The same calls with the new names of renamed files. Either form passes. */
      readonly renamedCalls?: readonly string[];
    }
  | { readonly kind: 'ceiling'; readonly measure: 'tokens' | 'seconds' | 'tool calls'; readonly max: number }
  | { readonly kind: 'command'; readonly command: string }
  | { readonly kind: 'statement'; readonly statement: string }
  | { readonly kind: 'rubric'; readonly criteria: string; readonly passAt: number };

export interface Check {
  /** Its label in reports. */
  readonly text: string;
  readonly category: Category | null;
  readonly test: Test;
}

export interface Persona {
  readonly description: string;
  readonly facts: readonly string[];
  readonly mostTurns: number | undefined;
}

/** A case as a reader returns it, before its input files are loaded. */
export interface ParsedCase {
  /** As written, or else the case's position, counted from 1. */
  readonly id: string;
  readonly name: string | null;
  readonly prompt: string;
  /** What the user says after each of the agent's replies. */
  readonly turns: readonly string[];
  readonly user: Persona | null;
  readonly expectedOutput: string | null;
  /** `content` is null for a file or folder of the repository. */
  readonly files: readonly { readonly path: string; readonly content: string | null }[];
  readonly checks: readonly Check[];
  /** Null where the case does not say. */
  readonly needsCommands: boolean | null;
}

export interface Case extends Omit<ParsedCase, 'files'> {
  readonly inputs: readonly PlacedFile[];
  /** The files that a `command` check gets beside the outputs. They come from the same commit as the case. */
  readonly checkerFiles: readonly PlacedFile[];
  /** Equal for cases that ask and check the same, whatever their id, name or place. */
  readonly digest: string;
}

export interface Suite {
  /** The name of its format. */
  readonly format: string;
  /** The path in the tree of its main file, or of the first one if it has several. */
  readonly file: string;
  readonly cases: readonly Case[];
  /** The paths in the tree that give answers away: the suite's files and its checkers. */
  readonly answerKey: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

/** What a reader is given. All paths are paths in the tree. */
export interface SuiteSource {
  /** The main file, or the first one if the suite has several. */
  readonly file: string;
  readonly text: string;
  /** Every main file, in order. */
  readonly files: readonly string[];
  /** For listing folders. Read content with `readText`. */
  readonly tree: Tree;
  /** Reads another file of the suite, and adds it to the answer key. Null if there is no such file. */
  readonly readText: (path: string) => Promise<string | null>;
}

export interface ParsedSuite {
  readonly cases: readonly ParsedCase[];
  readonly warnings: readonly string[];
}

/** What the module of a suite format exports. */
export interface SuiteReader {
  /** Whether a main file is in this format. Formats can share a file name, and the config can name any file. */
  recognises(source: SuiteSource): boolean;
  /** Throws a `SuiteError` if the suite is malformed. */
  read(source: SuiteSource): ParsedSuite | Promise<ParsedSuite>;
}

export type JudgedTest = Extract<Test, { kind: 'statement' | 'rubric' }>;

export function isJudged(test: Test): test is JudgedTest {
  return test.kind === 'statement' || test.kind === 'rubric';
}

const QUANTIFIERS = { all: '', any: 'one of ', none: 'none of ' } as const;

/** The label in reports for a check that has no description. */
export function describeTest(test: Test): string {
  const subject = ('file' in test ? test.file : null) ?? 'The output';
  switch (test.kind) {
    case 'keywords':
      return `${subject} contains ${QUANTIFIERS[test.need]}${quoteAll(test.words)}`;
    case 'regex':
      return `${subject} matches ${QUANTIFIERS[test.need]}${test.patterns.map(({ source }) => `/${source}/`).join(', ')}`;
    case 'file-exists':
      return `Writes ${test.files.join(', ')}`;
    case 'json':
      return `${subject} is ${test.schema ? 'JSON that fits the schema' : 'valid JSON'}`;
    case 'sections':
      return `${subject} has the section ${quoteAll(test.titles)}`;
    case 'words':
      if (test.max === null) return `${subject} has at least ${test.min ?? 0} words`;
      return `${subject} has ${test.min === null ? 'at most' : `${test.min} to`} ${test.max} words`;
    case 'tools':
      if (test.need === 'none') return `Never calls ${test.calls.join(' or ')}`;
      return `Calls ${test.calls.join(test.need === 'in-order' ? ', then ' : ' and ')}`;
    case 'ceiling':
      return `Takes at most ${test.max} ${test.measure}`;
    case 'command':
      return `Passes ${test.command}`;
    case 'statement':
      return test.statement;
    case 'rubric':
      return test.criteria.split('\n', 1).join('');
  }
}

function quoteAll(texts: readonly string[]): string {
  return texts.map((text) => `"${text}"`).join(', ');
}
