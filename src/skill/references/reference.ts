/** What the sentence or command does with a path. */
export type PathUse = 'run' | 'read' | 'write' | 'mention';

/**
 * Where a path appears. A `command` is shell, in a block or a code span. A `listing` is any other plain block, such as
 * a drawing of folders. A `sample` is a block in another language, or a here-document.
 */
export type MentionForm = 'link' | 'prose' | 'command' | 'listing' | 'sample';

/**
 * What a path starts from: `skill` is a name for the skill's folder, such as `{baseDir}`; `installed` is a path that
 * passes through a folder with the skill's name; `elsewhere` is any other variable or absolute path.
 */
export type AnchorKind = 'none' | 'skill' | 'installed' | 'plugin' | 'elsewhere';

/** Why a path need not exist. */
export type IgnoreReason = 'placeholder' | 'output' | 'optional' | 'illustration' | 'foreign' | 'withdrawn';

/** The parts of a path as it is written. */
export interface ParsedPath {
  readonly anchor: AnchorKind;
  /** The text of the anchor, without its last slash. */
  readonly prefix: string;
  /** What follows the anchor, with `/` between names and no escapes. */
  readonly path: string;
  /** What follows `#` in a link. */
  readonly fragment: string | null;
}

/** A path that one of a skill's documents mentions. */
export interface Reference extends ParsedPath {
  /** The document, relative to the skill. */
  readonly file: string;
  readonly line: number;
  /** The path as it is written. */
  readonly written: string;
  /** What it names, relative to the skill (so with `../` for a file outside). Null if nothing was found. */
  readonly target: string | null;
  readonly use: PathUse;
  readonly form: MentionForm;
  /** Whether it is itself the command, with no interpreter before it. */
  readonly direct: boolean;
  /** Whether it leads into a submodule or out of the tree, where the file may exist. */
  readonly opaque: boolean;
  readonly ignoreReason: IgnoreReason | null;
}
