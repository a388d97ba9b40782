// A skill's `draft` and `benchmark`, from the answers to both questions.
import {
  type BenchmarkResult,
  isMeasured,
  isRequiredAndMissing,
  needsWaiver,
  notMeasured,
  skippedWithGap,
} from '../../report/benchmark.js';
import type { DraftResult, InstructionResult } from '../../report/draft.js';
import type { SkillReport } from '../../report/report.js';
import type { BenchmarkSettings } from '../benchmark/settings.js';
import type { Row } from './pairs.js';
import { type DraftPlan, isRequired, modelsOf, type NothingToDraft } from './plan.js';
import type { Answers } from './questions.js';
import type { BaseTest } from './side-effects.js';

const NO_BASE = 'It has no suite, and no earlier version that can be read to draft one from.';
/** The readings whose replies tell a reviewer most come first. */
const BY_INTEREST: readonly InstructionResult['reading'][] = [
  'side-effect',
  'stops',
  'takes-effect',
  'ignored',
  'unclear',
  'anyway',
];
/** A suite's check that moves this far shows in its result, whatever the verdict. */
const NOTICEABLE_MOVE = 0.5;

export interface SkillResult {
  readonly draft: DraftResult;
  /** Undefined where the skill's own suite gives the benchmark. */
  readonly benchmark: BenchmarkResult | undefined;
}

/** A skill's result before anything is run. */
export function unmeasured(
  skill: SkillReport,
  plan: DraftPlan | NothingToDraft,
  settings: BenchmarkSettings,
): SkillResult {
  const { reason, isGap } = plan.kind === 'skipped' ? plan : { reason: NO_BASE, isGap: false };
  const isNew = plan.kind === 'due' ? plan.base === null : skill.change === 'added' || skill.change === null;
  // A suite that cannot be run has a better reason.
  const keepsOwn = plan.hasSuite || (Boolean(skill.suite) && skill.benchmark !== null && !isGap);
  const benchmark = keepsOwn ? undefined : isGap ? skippedWithGap(reason) : notMeasured('skipped', reason);
  const isSaid = (benchmark ?? skill.benchmark)?.gaps?.includes(reason) === true;
  const draft: DraftResult = {
    ...{ status: 'skipped', reason, ...(isGap && !isSaid && { gaps: [reason] }), ...modelsOf(settings) },
    ...{ baseline: isNew ? 'without_skill' : 'old_skill', instructions: [], runs: 0, notes: [] },
  };
  return { draft, benchmark };
}

export function measured(
  skill: SkillReport,
  plan: DraftPlan,
  { ofBase, ofEdits, runs, suiteFile }: Answers,
  settings: BenchmarkSettings,
): SkillResult {
  const { status, reason, gaps, notes } = ofEdits;
  const rows = [...ofEdits.rows, ...(ofBase?.sideEffects ?? [])];
  const rank = ({ result }: Row): number => BY_INTEREST.indexOf(result.reading);
  const [shown] = rows.toSorted((a, b) => rank(a) - rank(b));
  const before = unmeasured(skill, plan, settings);
  const draft: DraftResult = {
    ...before.draft,
    ...{ status, reason, gaps, notes, runs, suiteFile, checks: ofBase?.checks },
    instructions: rows.map(({ result }) => result),
    replies: shown && { instruction: rows.indexOf(shown), ...shown.replies },
  };
  const drafted = ofBase && draftedBenchmark(ofBase, skill, settings);
  // A suite that the change adds gives the benchmark, unless only the drafted cases fail the gate.
  const isSuitesTurn =
    plan.hasSuite && skill.benchmark !== null && (countsAgainst(skill.benchmark) || !countsAgainst(drafted));
  if (isSuitesTurn) return { draft, benchmark: undefined };
  return { draft: { ...draft, unedited: ofBase?.unedited }, benchmark: drafted ?? before.benchmark };
}

function countsAgainst(benchmark: BenchmarkResult | undefined): boolean {
  return benchmark !== undefined && (needsWaiver(benchmark) || isRequiredAndMissing(benchmark));
}

function draftedBenchmark(
  { benchmark, isDraftersFault }: BaseTest,
  { suite, benchmark: ofSuite }: SkillReport,
  settings: BenchmarkSettings,
): BenchmarkResult {
  const { model, drafter } = modelsOf(settings);
  const unrun =
    suite && ofSuite?.models.length === 0
      ? [{ kind: 'set-up', message: `Its own suite was not run. ${ofSuite.reason}` } as const]
      : [];
  return {
    ...benchmark,
    notes: [...benchmark.notes, ...unrun],
    ...(drafter !== model && { judgeModel: drafter }),
    drafted: true,
    ...(settings.draft === 'gate' && { blocking: true }),
    required: isRequired(settings) && !isDraftersFault,
  };
}

/** Undefined unless the suite has a verdict, and drafted cases show that an edit changes what the agent does. */
export function suiteNoticed(
  benchmark: BenchmarkResult | null,
  { instructions, model }: DraftResult,
): boolean | undefined {
  const result = benchmark?.models.filter(isMeasured).find((one) => one.model === model);
  const differs = instructions.some(({ reading }) => reading === 'takes-effect' || reading === 'stops');
  if (!result || benchmark?.drafted || !differs) return undefined;
  const checks = [...result.cases, ...result.changedCases].flatMap((one) => one.checks);
  const hasMoved = checks.some(({ candidate, baseline }) => Math.abs(candidate - baseline) >= NOTICEABLE_MOVE);
  return hasMoved || result.verdict === 'improved' || result.verdict === 'regressed';
}
