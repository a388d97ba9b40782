// A drafted case, and how it becomes a case that can be run.
import { digestOf } from '../../../common/digest.js';
import type { Case, Check } from '../../../harness/suite/suite.js';
import type { InstructionResult } from '../../../report/draft.js';
import type { Quotation } from '../text/instructions.js';

export interface DraftedCheck {
  /** It passes where the instruction is followed. Its `text` is a sentence that a judge could grade, unique in its case. */
  readonly check: Check;
  /** A few words for the instruction. */
  readonly label: string;
  readonly quotation: Quotation;
  /** The texts that it looks for, or forbids. */
  readonly literals: readonly string[];
}

export interface DraftedCase {
  readonly name: string;
  readonly prompt: string;
  readonly files: readonly { readonly path: string; readonly content: string }[];
  readonly needsCommands: boolean;
  readonly checks: readonly DraftedCheck[];
}

/** Aimed at one edit, with one check. */
export interface EditCase extends DraftedCase {
  readonly change: Exclude<InstructionResult['change'], 'none'>;
  /** The version that the check quotes: the base for a removed instruction, or if the drafter gave no new text. */
  readonly side: InstructionResult['side'];
}

export function toCase({ name, prompt, files, needsCommands, checks: drafted }: DraftedCase, id: string): Case {
  const checks = drafted.map(({ check }) => check);
  const inputs = files.map(({ path, content }) => ({ path, content, executable: false }));
  const digest = digestOf([prompt, checks.map(({ test }) => test), inputs]);
  const unset = { turns: [], user: null, expectedOutput: null, checkerFiles: [] };
  return { ...unset, id, name, prompt, inputs, checks, needsCommands, digest };
}

/** What the agent that runs the cases can do. */
export interface Abilities {
  readonly commands: boolean;
  readonly network: boolean;
}
