export interface InstructionFile {
  readonly path: string;
  readonly text: string;
  /** The line of the real file on which `text` starts. By default 1. */
  readonly firstLine?: number;
}

/** A file that holds no instructions, such as a script or a table of data. */
export interface FileContent {
  readonly path: string;
  readonly isScript: boolean;
  /** Equal for versions that differ only in whitespace. */
  readonly digest: string;
  /** Empty for binary content. */
  readonly text: string;
}

export interface Instructions {
  readonly name: string;
  /** As the frontmatter declares it. */
  readonly version: string | null;
  readonly description: string;
  /** Masked. `SKILL.md` comes first, without its frontmatter, and then the others by how near they are to it. */
  readonly files: readonly InstructionFile[];
  /** The paths of the other files that the agent gets. */
  readonly otherFiles: readonly string[];
  /** Only for comparing two versions. No drafter is shown it. */
  readonly contents: readonly FileContent[];
}

/** A quotation that code has found. It is plain data. */
export interface Quotation {
  /** Relative to the skill. */
  readonly file: string;
  readonly line: number;
  /** The file's own words, in whole sentences, rows or lines of code, so that a "not" is never cut off. */
  readonly text: string;
}
