/** A path that one of a skill's documents mentions. */
export interface Reference {
  /** The document, relative to the skill. */
  readonly file: string;
  readonly line: number;
  /** The path as it is written. */
  readonly written: string;
  /** What it names, relative to the skill (so with `../` for a file outside). Null if nothing was found. */
  readonly target: string | null;
  /** What the sentence or command does with it. */
  readonly use: 'run' | 'read' | 'write' | 'mention';
}
