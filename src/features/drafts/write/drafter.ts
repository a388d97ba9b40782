// Asks a model for cases, keeps those that code can verify, and caches them.
import type { ModelRuntime } from '../../../model/runtime.js';
import type { Edits } from '../text/edits.js';
import type { Instructions } from '../text/instructions.js';
import type { DraftedCase, EditCase } from './cases.js';

/** Each `reason` is a message in our own words. What the model said is only quoted in it, as code. */
export type Drafting<One> =
  | {
      readonly kind: 'drafted';
      /** Each has a check. Cases of edits come by importance, and there are none if no edit is an instruction. */
      readonly cases: readonly One[];
      /** How many checks the drafter wrote, and how many of those were dropped. */
      readonly written: number;
      readonly unusable: number;
      readonly notes: readonly string[];
    }
  /** The skill needs something that no run has, such as a live service. */
  | { readonly kind: 'untestable'; readonly reason: string }
  /** `unusable`: nonsense, invented quotations or too few checks. `unanswered`: an outage, a cap or Ctrl-C. */
  | { readonly kind: 'unusable' | 'unanswered'; readonly reason: string };

export interface Drafter {
  /** `key` stands for the base's content. */
  fromBase(base: Instructions, key: string): Promise<Drafting<DraftedCase>>;
  fromEdits(base: Instructions | null, head: Instructions, edits: Edits): Promise<Drafting<EditCase>>;
}

/** What the agent that runs the cases can do. */
export interface Abilities {
  readonly commands: boolean;
  readonly network: boolean;
}

export function openDrafter(runtime: ModelRuntime, model: string, abilities: Abilities): Promise<Drafter> {
  throw new Error('UNBUILT openDrafter');
}
