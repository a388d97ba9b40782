// What `bench --dry-run` says that a benchmark would do. Its texts are messages, in which a pair of backticks marks code.
import type { Arm, BenchmarkResult, UnsupportedChecks } from './benchmark.js';
import type { Notice, SuiteSummary } from './report.js';

export type Range = readonly [low: number, high: number];

/** Each range goes from short runs and the earliest stop to long runs and every round. */
export interface Estimate {
  readonly runs: Range;
  readonly tokens: Range;
  /** Null unless every model has a price. */
  readonly money: Range | null;
  /** What the tokens of a run rest on. */
  readonly basis: 'assumed' | 'earlier-runs' | 'mixed';
  /** The steps that are assumed for each message. */
  readonly steps: Range;
  /** With runs of a middling length, no early stop and no extra rounds. */
  readonly typical: {
    readonly runs: number;
    readonly tokens: number;
    readonly money: number | null;
    readonly steps: number;
  };
}

export interface PlannedRuns {
  readonly arms: readonly Arm[];
  readonly cases: readonly {
    readonly name: string;
    readonly checks: number;
    readonly change: 'added' | 'edited' | null;
  }[];
  readonly rounds: Range;
  /** The drop of the pass rate that is found four times in five, from 0 to 1. Null if no result can be proven. */
  readonly detectableDrop: number | null;
  /** Null where the runs of an identical skill serve this one too. */
  readonly estimate: Estimate | null;
}

export type DraftStep = 'drafting' | 'screening' | 'test' | 'edits' | 'queries';

export interface DraftDryRun {
  /** `drafting` counts requests, `queries` short runs, and the others agent runs. Only agent runs are an estimate's `runs`. */
  readonly steps: readonly { readonly name: DraftStep; readonly count: Range }[];
  /** Why no cases would be drafted for it. */
  readonly reason: string | null;
  /** Null if it would cost nothing. */
  readonly estimate: Estimate | null;
}

export interface SkillDryRun {
  readonly path: string;
  readonly name: string;
  readonly suite: SuiteSummary | null;
  /** Exactly one of these two is set. */
  readonly plan: PlannedRuns | null;
  readonly result: Pick<BenchmarkResult, 'verdict' | 'reason' | 'malformed'> | null;
  readonly notRun: readonly { readonly name: string; readonly reason: string }[];
  readonly unsupported: UnsupportedChecks;
  /** The programs, variables, packages and files that cases lack. */
  readonly missing: readonly string[];
  readonly notes: readonly string[];
  /** Only with drafting on. The fields above are about the skill's own suite. */
  readonly draft?: DraftDryRun;
}

export interface DryRun {
  readonly schemaVersion: 1;
  readonly dryRun: true;
  readonly models: readonly string[];
  readonly skills: readonly SkillDryRun[];
  /** For all skills and models. Null if nothing would run. */
  readonly estimate: Estimate | null;
  readonly budget: { readonly tokens: number; readonly money?: number };
  readonly notices: readonly Notice[];
}
