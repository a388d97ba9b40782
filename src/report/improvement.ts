import type { Measured } from './benchmark.js';
import type { DescriptionResult } from './description.js';

export const PARTS = ['description', 'body'] as const;
export type Part = (typeof PARTS)[number];

export const PROBLEMS = [
  'phantom-tooling',
  'library',
  'reference-manual',
  'too-heavy',
  'redundant',
  'too-vague',
  'no-output-structure',
  'failed-checks',
  'feedback',
] as const;
export type Problem = (typeof PROBLEMS)[number];

/** The outcome of a rewrite. The knowledge file stores these words, so none of them may change. */
export const OUTCOMES = ['improved', 'cheaper', 'mended', 'no-gain', 'worse', 'thrown-out'] as const;
export type AttemptOutcome = (typeof OUTCOMES)[number];

export function isSuccess(outcome: AttemptOutcome): boolean {
  return outcome === 'improved' || outcome === 'cheaper' || outcome === 'mended';
}

/** Every text in this file's types is plain, and a pair of backticks in it marks code. */
export interface Diagnosis {
  readonly problem: Problem;
  readonly evidence: string;
}

export interface BodyAttempt {
  readonly iteration: number;
  readonly strategy: string;
  /** The problems of the version that it started from. */
  readonly problems: readonly Problem[];
  /** The rewriter's summary of its edit. */
  readonly summary: string;
  readonly bodyTokens: number;
  readonly outcome: AttemptOutcome;
  readonly reason: string;
  /** Both are against the original, and null where the rewrite did not get that far. */
  readonly training: Measured | null;
  readonly heldOut: Measured | null;
}

export interface BodyResult {
  /** `skipped` had nothing that could be run. `incomplete` hit an outage, and has no attempts or figures. */
  readonly status: 'improved' | 'nothing-better' | 'skipped' | 'incomplete';
  readonly reason: string;
  /** An estimate for the original body. */
  readonly bodyTokens: number;
  /** The names of the cases. */
  readonly split: { readonly training: readonly string[]; readonly heldOut: readonly string[] } | null;
  readonly diagnosis: readonly Diagnosis[];
  readonly attempts: readonly BodyAttempt[];
  /** The iteration that is proposed. Set only when `improved`. */
  readonly best: number | null;
  readonly notes: readonly string[];
}

/** What `improve` prints as JSON. */
export interface Improvement {
  readonly schemaVersion: 1;
  readonly skill: { readonly name: string; readonly path: string };
  readonly model: string;
  readonly rewriter: string;
  readonly seed: number;
  readonly status: BodyResult['status'];
  /** Null for a part that was not asked for. */
  readonly description: DescriptionResult | null;
  readonly body: BodyResult | null;
  /** A unified diff of `SKILL.md`, with secrets masked. Null unless something better was found. */
  readonly diff: string | null;
  readonly notes: readonly string[];
}
