import { rememberUsage, usageSampleOf, type UsageSample } from '../../harness/cache/usage.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import type { InstalledArm, RunRecord, Stopped } from '../../harness/run-case.js';
import { whyAllFailed, whyHiddenByLimits } from '../../harness/stats/all-failed.js';
import { decide } from '../../harness/stats/decide.js';
import { countedChecks, decidingCases, type Design, pairUp, type Run, type Slot } from '../../harness/stats/runs.js';
import { summarise } from '../../harness/stats/summarise.js';
import type { ListedCase } from '../../harness/suite/case-list.js';
import { isMeasured, type ModelResult } from '../../report/benchmark.js';
import type { Plan } from './plan.js';
import { type Ending, SlotSource } from './slots.js';

/** One skill on one model. */
export interface ModelComparison {
  readonly plan: Plan;
  readonly model: string;
  readonly design: Design;
  readonly arms: readonly InstalledArm[];
  /** Called with each slot's runs as they finish, since their outputs are too large to hold until the end. */
  onSlot(slot: Slot, listed: ListedCase, records: readonly RunRecord[], cached: boolean): Promise<void>;
}

/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
export async function compare(comparison: ModelComparison, runner: CaseRunner): Promise<ModelResult> {
  const { plan, model, design, arms } = comparison;
  const source = new SlotSource(plan, model, arms, runner);
  const runs: Run[] = [];
  const stops: Stopped[] = [];
  const skillTokens = new Map(plan.arms.map(({ arm, skill }) => [arm, skill?.bodyTokens]));
  const samples = new Map(plan.cases.map((listed): [ListedCase, UsageSample[]] => [listed, []]));

  for (let next = decide(runs, design); next.kind === 'run' && stops.length === 0; next = decide(runs, design)) {
    const jobs = next.slots.flatMap((slot) =>
      plan.cases.filter(({ id }) => id === slot.caseId).map((listed) => ({ slot, listed })),
    );
    const batch = jobs.map(({ listed }) => listed.case);
    await Promise.all(
      jobs.map(async ({ slot, listed }) => {
        const result = await source.get(slot, listed, batch);
        if (result.status === 'stopped') return void stops.push(result);
        await comparison.onSlot(slot, listed, result.records, result.cached);
        runs.push(...result.records.map((record) => runOf(slot, record)));
        const graded = result.records.filter((record) => record.status === 'graded');
        samples.get(listed)?.push(...graded.map((record) => usageSampleOf(record, skillTokens.get(record.arm) ?? 0)));
      }),
    );
  }

  const summary = summarise({ model, design, runs, stopped: stops[0]?.reason, notRun: plan.notRun });
  const { ending, result } = conclude(summary, runs, comparison);
  await source.finish(ending);
  const { usage, settings } = runner;
  for (const [listed, own] of samples) await rememberUsage(usage, { model, settings, testCase: listed.case }, own);
  return result;
}

/** Withdraws a verdict that the runs cannot support. */
function conclude(
  result: ModelResult,
  runs: readonly Run[],
  { plan, model, design }: ModelComparison,
): { ending: Ending; result: ModelResult } {
  if (!isMeasured(result)) return { ending: 'no-verdict', result };
  // A rewrite that hits the same limits as its original has just shown no gain, so the search can continue.
  const isRewrite = plan.mayFailAll === true && design.baseline === 'old_skill';
  const clears = result.verdict !== 'regressed' && !isRewrite;
  const regular = runs.filter(({ recheck }) => !recheck);
  const hidden = clears ? whyHiddenByLimits(pairUp(regular, decidingCases(design), design)) : null;
  if (hidden !== null) return { ending: 'hidden-by-limits', result: { model, verdict: 'incomplete', reason: hidden } };
  const reason = allFailedReason(runs, design);
  if (reason === null) return { ending: 'verdict', result };
  return { ending: 'all-failed', result: plan.mayFailAll ? result : { model, verdict: 'incomplete', reason } };
}

function allFailedReason(runs: readonly Run[], design: Design): string | null {
  const graded = runs.filter((run) => run.status === 'graded');
  return whyAllFailed(
    decidingCases(design).flatMap((planned) =>
      graded.flatMap(({ caseId, checks }) => (caseId === planned.id ? countedChecks(planned, checks) : [])),
    ),
  );
}

function runOf(slot: Slot, record: RunRecord): Run {
  if (record.status === 'error') return { ...slot, ...record };
  const { arm, status, checks, seconds, tokens, skillLoaded, abridged, workAbridged } = record;
  const details = { abridged, workAbridged, pastLimit: record.failure?.reason, unread: record.unread[0] };
  return { ...slot, arm, status, checks, seconds, tokens, skillLoaded, ...details };
}
