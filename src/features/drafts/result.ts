// Puts the answers to both questions together, as a skill's `draft` and as the cases that are worth keeping.
import { type BenchmarkResult, isMeasured } from '../../report/benchmark.js';
import type { DraftResult, InstructionResult } from '../../report/draft.js';
import type { EditTest } from './effects.js';
import type { Row } from './pairs.js';
import type { BaseTest } from './side-effects.js';
import type { DraftedCase, DraftedCheck } from './write/cases.js';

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
/** A check that the head fails more often would only add noise to a suite. */
const MIN_PASS_RATE = 0.8;

export function findingsOf(
  ofBase: BaseTest | undefined,
  { rows: edited, cases: _, ...ofEdits }: EditTest,
): Pick<DraftResult, 'status' | 'reason' | 'gaps' | 'notes' | 'instructions' | 'replies' | 'checks'> {
  const rows = [...edited, ...(ofBase?.sideEffects ?? [])];
  const rank = ({ result }: Row): number => BY_INTEREST.indexOf(result.reading);
  const [shown] = rows.toSorted((a, b) => rank(a) - rank(b));
  return {
    ...ofEdits,
    instructions: rows.map(({ result }) => result),
    ...(shown && { replies: { instruction: rows.indexOf(shown), ...shown.replies } }),
    ...(ofBase?.checks && { checks: ofBase.checks }),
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

/**
 * A suite for the head: the screened checks, and those of new or edited instructions that the head follows. A check that
 * a side effect breaks stays, since it is right.
 */
export function casesToKeep(ofBase: BaseTest | undefined, { rows, cases }: EditTest): DraftedCase[] {
  const holds = (check: DraftedCheck): boolean =>
    rows.some(
      ({ check: own, result: { change, after } }) =>
        own === check && change !== 'removed' && after.passed >= MIN_PASS_RATE * after.runs,
    );
  const isMoved = (check: DraftedCheck): boolean => ofBase?.moved.some((own) => own.check === check) ?? false;
  return [
    ...(ofBase?.screened ?? []).map(({ drafted }) => ({
      ...drafted,
      checks: drafted.checks.filter((check) => !isMoved(check)),
    })),
    ...cases.map((one) => ({ ...one, checks: one.checks.filter(holds) })),
  ].filter(({ checks }) => checks.length > 0);
}
