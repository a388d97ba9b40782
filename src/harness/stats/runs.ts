import { groupBy, sum } from '../../common/collections.js';
import type { Arm } from '../../report/benchmark.js';

/** The range of rounds that a user can set. */
export const MIN_ROUNDS = 2;
export const MAX_ROUNDS = 20;

/** Unless a user sets the rounds, there are this many, or as many more as give `TARGET_PAIRS` pairs of runs. */
export const DEFAULT_ROUNDS = 5;
export const TARGET_PAIRS = 25;

export interface PlannedCase {
  /** Unique in the design: the base's and the head's versions of an edited case need different ids. */
  readonly id: string;
  readonly name: string;
  /** Set for a case that the change adds or edits. Such cases decide the verdict only if there are no others. */
  readonly change: 'added' | 'edited' | null;
  /** The positions of its checks on whether the skill was used. With no skill, their results are known beforehand. */
  readonly usageChecks?: readonly number[];
  /** The positions of the checks that are graded, but count in no pass rate and no verdict. */
  readonly uncountedChecks?: readonly number[];
}

/** One comparison, which is one skill on one model. All of it is fixed before the first run. */
export interface Design {
  readonly cases: readonly PlannedCase[];
  readonly candidate: Arm;
  readonly baseline: Arm;
  /** The limit on rounds. `roundLimit` says when an unclear result gets as many again. */
  readonly rounds: number;
  /** The user set no rounds, so they were chosen for the size of the suite. */
  readonly isAutomatic?: boolean;
  /** How many comparisons share the 5% error rate: skills × models. */
  readonly comparisons: number;
  /** Set for drafted cases. Their runs are capped, and their recheck is of one check instead of a whole case. */
  readonly drafted?: {
    /** The limit on pairs of runs, the recheck's included. */
    readonly maxPairs: number;
  };
}

/** One run of a case in every arm. */
export interface Slot {
  readonly caseId: string;
  /** Counted from 1, and unique for the case: the K of `run-K`. */
  readonly round: number;
  /** A fresh run of the case that fell most, which is tested apart from the rounds. */
  readonly recheck: boolean;
}

export interface CheckOutcome {
  readonly text: string;
  readonly passed: boolean;
  readonly evidence?: string;
  /** 1 unless set. */
  readonly weight?: number;
}

export interface GradedRun extends Slot {
  readonly arm: Arm;
  readonly status: 'graded';
  /** At least one. An agent that failed has every check failed. */
  readonly checks: readonly CheckOutcome[];
  readonly seconds: number | null;
  readonly tokens: number | null;
  /** Known only for an agent that chooses whether to load the skill, and shows its choice. */
  readonly skillLoaded?: boolean;
  /** The limit that the run went past, as a sentence. */
  readonly pastLimit?: string;
  /** Whether the judge saw only a part of some text. */
  readonly abridged?: boolean;
  /** Whether that text was a message or an output. */
  readonly workAbridged?: boolean;
  /** Names an output that was not collected. No grade depends on it. */
  readonly unread?: string;
}

/** The provider or the judge failed, after retries. That says nothing about the skill. */
interface ErroredRun extends Slot {
  readonly arm: Arm;
  readonly status: 'error';
  readonly reason: string;
  /** A grade depended on work that was not read. */
  readonly isUnread?: true;
}

export type Run = GradedRun | ErroredRun;

/** A case's runs in the slots where both arms were graded. The two lists have the same length, and never empty. */
export interface PairedCase {
  readonly planned: PlannedCase;
  readonly candidate: readonly GradedRun[];
  readonly baseline: readonly GradedRun[];
}

/** The same, as scores. */
export interface Sample {
  readonly candidate: readonly number[];
  readonly baseline: readonly number[];
}

export function passRateOf(checks: readonly CheckOutcome[]): number {
  const weightOf = (some: readonly CheckOutcome[]): number => sum(some.map(({ weight = 1 }) => weight));
  return weightOf(checks.filter(({ passed }) => passed)) / weightOf(checks);
}

export function countedChecks<One>({ uncountedChecks = [] }: PlannedCase, checks: readonly One[]): One[] {
  return checks.filter((_, index) => !uncountedChecks.includes(index));
}

export function runScore(run: Pick<GradedRun, 'checks'>): number {
  return passRateOf(run.checks);
}

export function sampleOf({ candidate, baseline }: PairedCase): Sample {
  return { candidate: candidate.map(runScore), baseline: baseline.map(runScore) };
}

export function roundsFor(
  cases: readonly PlannedCase[],
  setting: number | undefined,
): Pick<Design, 'rounds' | 'isAutomatic'> {
  if (setting !== undefined) return { rounds: setting };
  const count = Math.max(1, decidingCases({ cases }).length);
  return { rounds: Math.max(DEFAULT_ROUNDS, Math.ceil(TARGET_PAIRS / count)), isAutomatic: true };
}

/** The cases that a round runs. Those that do not decide get none of the rounds that are added for the verdict's sake. */
export function casesInRound(round: number, design: Design): readonly PlannedCase[] {
  return round > (design.isAutomatic ? DEFAULT_ROUNDS : design.rounds) ? decidingCases(design) : design.cases;
}

export function decidingCases<One extends PlannedCase>({ cases }: { readonly cases: readonly One[] }): readonly One[] {
  const unchanged = cases.filter(({ change }) => change === null);
  return unchanged.length > 0 ? unchanged : cases;
}

/** Drops the checks that do not count, each slot in which either arm has no grade, and each case that is left with nothing. */
export function pairUp(
  runs: readonly Run[],
  cases: readonly PlannedCase[],
  arms: Pick<Design, 'candidate' | 'baseline'>,
): PairedCase[] {
  const graded = runs.filter((run): run is GradedRun => run.status === 'graded');
  const byCase = groupBy(graded, (run) => run.caseId);
  return cases.flatMap((planned) => {
    const { usageChecks = [], uncountedChecks = [] } = planned;
    const ignored = [...uncountedChecks, ...(arms.baseline === 'without_skill' ? usageChecks : [])];
    const counted = (run: GradedRun): GradedRun =>
      ignored.length > 0 ? { ...run, checks: run.checks.filter((_, index) => !ignored.includes(index)) } : run;
    const own = (byCase.get(planned.id) ?? [])
      .map(counted)
      .filter(({ checks }) => checks.length > 0)
      .sort((a, b) => a.round - b.round);
    const paired = (arm: Arm, other: Arm): GradedRun[] =>
      own.filter((run) => run.arm === arm && own.some((twin) => twin.arm === other && twin.round === run.round));
    const candidate = paired(arms.candidate, arms.baseline);
    return candidate.length > 0 ? [{ planned, candidate, baseline: paired(arms.baseline, arms.candidate) }] : [];
  });
}
