export const CATEGORIES = ['outcome', 'process', 'style', 'efficiency'] as const;
export type Category = (typeof CATEGORIES)[number];

/** A glob below `outputs/`. Null stands for the final reply and every text file there. */
type Source = string | null;

export type Test =
  | {
      readonly kind: 'keywords';
      readonly need: 'all' | 'any' | 'none';
      readonly words: readonly string[];
      readonly caseSensitive: boolean;
      readonly file: Source;
    }
  | {
      readonly kind: 'regex';
      readonly need: 'all' | 'any' | 'none';
      readonly patterns: readonly { readonly source: string; readonly flags: string }[];
      readonly file: Source;
    }
  | { readonly kind: 'file-exists'; readonly files: readonly string[] }
  | { readonly kind: 'json'; readonly schema: object | null; readonly file: Source }
  | { readonly kind: 'sections'; readonly titles: readonly string[]; readonly file: Source }
  | { readonly kind: 'words'; readonly min: number | null; readonly max: number | null; readonly file: Source }
  | {
      readonly kind: 'tools';
      readonly need: 'all' | 'in-order' | 'none';
      /** Each is a tool's name, then optionally a space and text that its arguments must hold. */
      readonly calls: readonly string[];
      /** Each call once more, with the new names of the skill's files. Either will do. */
      readonly renamedCalls?: readonly string[];
    }
  | { readonly kind: 'ceiling'; readonly measure: 'tokens' | 'seconds' | 'tool calls'; readonly max: number }
  | { readonly kind: 'command'; readonly command: string }
  | { readonly kind: 'statement'; readonly statement: string }
  | { readonly kind: 'rubric'; readonly criteria: string; readonly passAt: number };

export interface Check {
  /** What reports call it. */
  readonly text: string;
  readonly category: Category | null;
  readonly test: Test;
}

export interface Persona {
  readonly description: string;
  readonly facts: readonly string[];
  readonly mostTurns: number | undefined;
}

/** A file to put in a workspace. */
export interface PlacedFile {
  readonly path: string;
  readonly content: string | Buffer;
  readonly executable: boolean;
}

/** A case as its file gives it. */
export interface WrittenCase {
  /** As written, or else the case's position from 1. */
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

export interface Case extends Omit<WrittenCase, 'files'> {
  readonly inputs: readonly PlacedFile[];
  /** What a `command` check finds beside the outputs. It comes from the same commit as the case. */
  readonly checkerFiles: readonly PlacedFile[];
  /** Equal for cases that ask and check the same, whatever their id, name or place. */
  readonly digest: string;
}

export interface Suite {
  /** The path in the tree. */
  readonly file: string;
  readonly cases: readonly Case[];
  /** The paths in the tree that give answers away: the suite, and the checkers that only it uses. */
  readonly answerKey: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

export type JudgedTest = Extract<Test, { kind: 'statement' | 'rubric' }>;

export function isJudged(test: Test): test is JudgedTest {
  return test.kind === 'statement' || test.kind === 'rubric';
}
