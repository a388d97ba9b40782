import type { Shift } from './triggers.js';

/** How a description did on some queries. `right` counts those that fired, or did not, as they are labelled. */
export interface DescriptionScore {
  readonly right: number;
  readonly total: number;
  readonly precision: number | null;
  readonly recall: number;
}

export interface DescriptionAttempt {
  /** 0 for the original. */
  readonly iteration: number;
  readonly description: string;
  /** Why it was not run. It has no scores then. */
  readonly thrownOut: string | null;
  readonly train: DescriptionScore | null;
  readonly heldOut: DescriptionScore | null;
}

/** The best rewrite against the original, on queries that were drafted after it was chosen. They are model-labelled. */
export interface Confirmation {
  readonly iteration: number;
  readonly original: DescriptionScore;
  readonly rewrite: DescriptionScore;
  readonly shift: Shift;
  readonly queries: readonly { readonly query: string; readonly shouldTrigger: boolean }[];
}

export interface DescriptionResult {
  /** `skipped` has no usable query set. `incomplete` hit an outage or a limit, and has no attempts or figures. */
  readonly status: 'improved' | 'nothing-better' | 'skipped' | 'incomplete';
  /** Plain text, in which a pair of backticks marks code. */
  readonly reason: string;
  readonly model: string;
  readonly seed: number;
  readonly attempts: readonly DescriptionAttempt[];
  readonly confirmation: Confirmation | null;
  /** Set only when `improved`. `skillText` is the whole `SKILL.md`, with only the description changed. */
  readonly proposal: { readonly description: string; readonly skillText: string } | null;
  readonly notes: readonly string[];
}
