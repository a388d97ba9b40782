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
  /** Where it is written, from the skill's folder. */
  readonly file: string;
  /** The config key that lists more places for one. */
  readonly placesKey: string;
  /** The one that the product would use. */
  find(tree: Tree, skillPath: string, patterns: readonly string[]): string | null;
  /** Whether a file under any other name is one of these. */
  recognises(file: string, text: string): boolean;
  write(model: Model, skill: Skill, signal?: AbortSignal): Promise<Outcome<Draft>>;
  /** What to do with it, ahead of the command that runs it. */
  readonly advice: string;
  readonly command: string;
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
