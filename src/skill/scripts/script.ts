export type Language = 'python' | 'shell' | 'javascript' | 'typescript' | 'other';

/** The first place where a script uses a thing. */
export interface Use {
  readonly name: string;
  readonly line: number;
}

/** Something that a script does, which a rule or a rubric criterion asks about. */
export type Trait =
  | 'network'
  | 'process'
  | 'reads-files'
  | 'writes-files'
  | 'deletes-files'
  /** Catches an exception, tests a status, or stops at the first error. */
  | 'handles-failure'
  | 'retries'
  | 'sets-timeout'
  /** Writes a message of its own to standard error, or exits or throws with one. */
  | 'reports-errors'
  | 'sets-exit-code'
  | 'takes-arguments'
  | 'has-options'
  | 'has-help'
  | 'validates-input'
  | 'has-dry-run'
  | 'asks-confirmation'
  /** Tests for the target, or backs it up, before it writes or deletes. */
  | 'guards-writes'
  | 'prints-json'
  | 'defines-functions'
  /** Hands text that it built at run time to a shell or to `eval`. */
  | 'injectable-call';

export interface ScriptFacts {
  readonly syntaxError: { readonly line: number; readonly message: string } | null;
  /** Imports that are neither the standard library nor a file of the skill. */
  readonly packages: readonly Use[];
  /** Programs that it starts, other than shell built-ins and the utilities that every system has. */
  readonly programs: readonly Use[];
  /** Environment variables that it reads and does not set, other than those that every system or host sets. */
  readonly variables: readonly (Use & { readonly required: boolean })[];
  /** Network hosts that its code names. */
  readonly hosts: readonly Use[];
  /** The first line that shows each trait. */
  readonly traits: ReadonlyMap<Trait, number>;
}

export interface Script {
  /** Relative to the skill. */
  readonly file: string;
  readonly language: Language;
  /** A `tool` is for the agent to run. A `sample` is a template or example that ends up in the user's project. */
  readonly role: 'tool' | 'test' | 'sample';
  /** Null where there is no parser for the language, or no code to parse. */
  readonly facts: ScriptFacts | null;
}
