import type { Encoding } from '../common/decode.js';
import type { Secret } from '../common/secrets/secret.js';
import type { Tree } from '../tree/tree.js';
import type { Frontmatter } from './frontmatter.js';
import type { MarkdownDocument } from './markdown/document.js';
import type { References } from './references/references.js';
import type { Script } from './scripts/script.js';

export const SKILL_FILE = 'SKILL.md';
export const REVIEW_SHEET = 'EVAL.md';

/** Why a file has no text. */
export type Unread = 'binary' | 'not-text' | 'too-large' | 'past-limit' | 'lfs' | 'submodule' | 'outside' | 'dangling';

export interface SkillFile {
  /** Relative to the skill. */
  readonly path: string;
  readonly size: number;
  readonly executable: boolean | null;
  /** Equal for equal content, whatever the line ends. */
  readonly digest: string;
  /** A view to read, with `\n` line ends and no byte-order mark. It holds any secret that the file does. */
  readonly text: string | null;
  /** Of a text that is too large to keep, the lines with invisible characters. The others are empty. */
  readonly suspectLines?: string;
  /** `binary` is a format such as PNG. `not-text` has NUL bytes under any other name. */
  readonly unread: Unread | null;
  readonly encoding: Encoding | null;
  /** Set if its first line ends in CRLF. On disk that may be only how git checked it out. */
  readonly crlf?: 'in-git' | 'on-disk';
}

/** A skill as it stands in a tree, before anything is parsed. */
export interface SkillFiles {
  /** For looking around the skill by name. Rules read no content through it. */
  readonly tree: Tree;
  /** The folder's path in the tree. */
  readonly path: string;
  /** Null at a repository's root, where the name is an accident of cloning. */
  readonly folderName: string | null;
  /** Its own files by path, without those of skills nested in it. */
  readonly files: ReadonlyMap<string, SkillFile>;
  /** Its `node_modules` folders, relative to it. They are not read. */
  readonly vendored: readonly string[];
  /** `SKILL.md` in whatever letter case it has. Null if it is gone. */
  readonly entry: SkillFile | null;
  /** The limit on a whole skill that this one is past, as a clause. Some of its files are then `past-limit`. */
  readonly overLimit: string | null;
  readonly secrets: readonly Secret[];
  /** Covers every file but the reviewer's sheet, which records this hash. */
  readonly contentHash: string;
}

/** A skill whose entry could be read, parsed once. */
export interface Skill extends SkillFiles {
  readonly entry: SkillFile & { readonly text: string };
  readonly frontmatter: Frontmatter;
  /** The entry's Markdown. */
  readonly body: MarkdownDocument;
  /** The body, then every other Markdown file. */
  readonly documents: readonly MarkdownDocument[];
  readonly scripts: readonly Script[];
  /** The path in the tree of a suite that config places, which may be outside the skill. */
  readonly configuredSuite: string | null;
  readonly references: References;
}

export function isParsed(skill: SkillFiles): skill is Skill {
  return 'body' in skill;
}

export function nameOfSkill({ frontmatter, folderName }: Skill): string {
  return frontmatter.name ?? folderName ?? 'skill';
}
