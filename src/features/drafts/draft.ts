import type { Model, Outcome } from '../../model/model.js';
import type { Skill } from '../../skill/skill.js';
import type { Tree } from '../../tree/tree.js';

export interface Draft {
  readonly text: string;
  /** What it holds, such as "6 cases". */
  readonly summary: string;
}

/** A kind of file that a model can draft for a skill. */
export interface DraftKind {
  readonly noun: string;
  /** Where it is written, relative to the skill's folder. */
  readonly file: string;
  /** The config key that lists other locations for such a file. */
  readonly placesKey: string;
  /** The file of this kind that skilldelta would use for the skill. */
  find(tree: Tree, skillPath: string, patterns: readonly string[]): string | null;
  /** Whether a file with another name is of this kind. */
  recognises(file: string, text: string): boolean;
  write(model: Model, skill: Skill, signal?: AbortSignal): Promise<Outcome<Draft>>;
  /** What the user should do with the draft before running `command`. */
  readonly advice: string;
  readonly command: string;
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
