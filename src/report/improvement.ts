import type { MeasuredModelResult } from './benchmark.js';
import type { TriggerChange } from './triggers.js';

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
  readonly shift: TriggerChange;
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

export const SKILL_PARTS = ['description', 'body'] as const;
export type SkillPart = (typeof SKILL_PARTS)[number];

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
export type BodyProblem = (typeof PROBLEMS)[number];

/** The outcome of a rewrite. The knowledge file stores these words, so none of them may change. */
export const OUTCOMES = ['improved', 'cheaper', 'mended', 'no-gain', 'worse', 'thrown-out'] as const;
export type AttemptOutcome = (typeof OUTCOMES)[number];

export function isSuccess(outcome: AttemptOutcome): boolean {
  return outcome === 'improved' || outcome === 'cheaper' || outcome === 'mended';
}

/** Every text in this file's types is plain, and a pair of backticks in it marks code. */
export interface Diagnosis {
  readonly problem: BodyProblem;
  readonly evidence: string;
}

export interface BodyAttempt {
  readonly iteration: number;
  readonly strategy: string;
  /** The problems of the version that it started from. */
  readonly problems: readonly BodyProblem[];
  /** The rewriter's summary of its edit. */
  readonly summary: string;
  readonly bodyTokens: number;
  readonly outcome: AttemptOutcome;
  readonly reason: string;
  /** Both are against the original, and null where the rewrite did not get that far. */
  readonly training: MeasuredModelResult | null;
  readonly heldOut: MeasuredModelResult | null;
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
