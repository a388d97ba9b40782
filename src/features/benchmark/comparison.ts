import {
  type InstalledArm,
  needsNewRun,
  runCase,
  type RunRecord,
  sharedFailuresAsErrors,
  type Stopped,
} from '../../harness/run-case.js';
import { isMeasured, type ModelResult } from '../../report/benchmark.js';
import type { ListedCase } from '../../harness/suite/case-list.js';
import { digestOf } from '../../common/digest.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import type { Plan } from './plan.js';
import { decide } from '../../harness/stats/decide.js';
import { whyAllFailed, whyHiddenByLimits } from '../../harness/stats/all-failed.js';
import { decidingCases, type Design, pairUp, type Run, type Slot } from '../../harness/stats/runs.js';
import { summarise } from '../../harness/stats/summarise.js';
import { hasSuiteName } from '../../harness/suite/find.js';

/** One skill on one model. */
export interface ModelComparison {
  readonly plan: Plan;
  readonly model: string;
  readonly design: Design;
  readonly arms: readonly InstalledArm[];
  /** Called with each slot's runs as they finish, since their outputs are too large to hold until the end. */
  onSlot(slot: Slot, listed: ListedCase, records: readonly RunRecord[], cached: boolean): Promise<void>;
}

interface SlotJob {
  readonly slot: Slot;
  readonly listed: ListedCase;
  /** Its entry in the cache. */
  readonly key: string;
}

/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
export async function compare(comparison: ModelComparison, runner: CaseRunner): Promise<ModelResult> {
  const { plan, model, design, arms } = comparison;
  const jobsFor = jobMaker(comparison, runner);
  const runs: Run[] = [];
  const withErrors = new Map<string, RunRecord[]>();
  const stops: Stopped[] = [];
  const keys: string[] = [];
  const pastLimit: string[] = [];

  const accept = async ({ slot, listed, key }: SlotJob, records: RunRecord[], cached: boolean): Promise<void> => {
    keys.push(key);
    if (records.some((record) => record.status === 'graded' && record.failure)) pastLimit.push(key);
    if (records.some(isError)) withErrors.set(key, records);
    else if (!cached && !records.some(hitEndpointLimit)) await runner.cache.put(key, records);
    await comparison.onSlot(slot, listed, records, cached);
    runs.push(...records.map((record) => runOf(slot, record)));
  };
  const runUncached = async (job: SlotJob): Promise<void> => {
    const result = await runSlot(job, comparison, runner);
    if (Array.isArray(result)) await accept(job, result, false);
    else stops.push(result);
  };

  for (let next = decide(runs, design); next.kind === 'run' && stops.length === 0; next = decide(runs, design)) {
    const uncached: SlotJob[] = [];
    for (const job of next.slots.flatMap(jobsFor)) {
      const stored = await runner.cache.get(job.key);
      const hasEveryArm = stored && arms.every(({ arm }) => stored.some((record) => record.arm === arm));
      if (hasEveryArm && !stored.some(needsNewRun)) await accept(job, stored, true);
      else uncached.push(job);
    }
    const noJudge = await runner.tryJudge(uncached.map(({ listed }) => listed.case));
    if (noJudge) stops.push(noJudge);
    else await Promise.all(uncached.map(runUncached));
  }

  const result = summarise({ model, design, runs, stopped: stops[0]?.reason, notRun: plan.notRun });
  // A rewrite that hits the same limits as its original has just shown no gain, so the search can continue.
  const isRewrite = plan.mayFailAll === true && design.baseline === 'old_skill';
  const clears = isMeasured(result) && result.verdict !== 'regressed' && !isRewrite;
  const regular = runs.filter(({ recheck }) => !recheck);
  const hidden = clears ? whyHiddenByLimits(pairUp(regular, decidingCases(design), design)) : null;
  if (hidden !== null) {
    // A reply may have been cut off by the endpoint's own limit.
    for (const key of [...pastLimit, ...withErrors.keys()]) await runner.cache.forget(key);
    return { model, verdict: 'incomplete', reason: hidden };
  }
  const allFailed = isMeasured(result) ? allFailedReason(runs, design) : null;
  if (allFailed !== null) {
    // The fix, such as installing a module for the checker, may not change any cache key.
    for (const key of keys) await runner.cache.forget(key);
    return plan.mayFailAll ? result : { model, verdict: 'incomplete', reason: allFailed };
  }
  // A verdict must not change on a second call, so its errors are cached too. Without a verdict, they are retried.
  for (const [key, records] of withErrors)
    await (isMeasured(result) ? runner.cache.put(key, records) : runner.cache.forget(key));
  return result;
}

function allFailedReason(runs: readonly Run[], design: Design): string | null {
  const ofCase = ({ id }: { id: string }): Run[] => runs.filter(({ caseId }) => caseId === id);
  const deciding = decidingCases(design).flatMap(ofCase);
  return whyAllFailed(deciding.flatMap((run) => (run.status === 'graded' ? run.checks : [])));
}

/** Each case has keys of its own, so that adding a case to a suite only runs that case. */
function jobMaker({ plan, model }: ModelComparison, runner: CaseRunner): (slot: Slot) => SlotJob[] {
  const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
  const cases = plan.cases.map((listed, index) => {
    const { digest, checks, checkerFiles } = listed.case;
    // The suite's file is among the checker's neighbours, and any edit of it would change every key.
    const helpers = checkerFiles.filter(({ path }) => !hasSuiteName(path));
    // A case that is written twice must be run twice, or one run would count as two.
    const repeat = plan.cases.slice(0, index).filter((other) => other.case.digest === digest).length;
    const texts = checks.map(({ text }) => text);
    return { listed, caseKey: digestOf([runner.conditions, model, arms, digest, texts, helpers, repeat]) };
  });
  return (slot) =>
    cases
      .filter(({ listed }) => listed.id === slot.caseId)
      .map(({ listed, caseKey }) => ({ slot, listed, key: digestOf([caseKey, slot.round, slot.recheck]) }));
}

async function runSlot(
  { slot, listed }: SlotJob,
  comparison: ModelComparison,
  runner: CaseRunner,
): Promise<RunRecord[] | Stopped> {
  const halted = (): Stopped | null => {
    const halt = runner.runtime.halted();
    return halt && { status: 'stopped', reason: halt.reason };
  };
  // The arms are next to each other in the queue, and take turns to be first.
  const arms = slot.round % 2 === 1 ? comparison.arms : comparison.arms.toReversed();
  const agent = runner.agentFor(comparison.model);
  const results = await Promise.all(
    arms.map((arm) => runner.runtime.pace(async () => halted() ?? runCase(listed.case, arm, agent, runner.graders))),
  );
  const records = results.filter((result) => result.status !== 'stopped');
  const stop = results.find((result) => result.status === 'stopped');
  // An error during an outage counts as the outage. A command that Ctrl-C ended is not a failed check.
  const mayBeHalted = records.some(isError) || runner.graders.signal?.aborted;
  return stop ?? (mayBeHalted ? halted() : null) ?? sharedFailuresAsErrors(records);
}

function isError({ status }: RunRecord): boolean {
  return status === 'error';
}

/** The endpoint's speed and context size are not in the cache key, so a cached run would outlast a fix of them. */
function hitEndpointLimit(record: RunRecord): boolean {
  const cause = record.status === 'graded' ? record.failure?.cause : undefined;
  return cause === 'out-of-time' || cause === 'overflow';
}

function runOf(slot: Slot, record: RunRecord): Run {
  if (record.status === 'error') return { ...slot, ...record };
  const { arm, status, checks, seconds, tokens, skillLoaded, abridged, workAbridged } = record;
  const details = { abridged, workAbridged, pastLimit: record.failure?.reason, unread: record.unread?.[0] };
  return { ...slot, arm, status, checks, seconds, tokens, skillLoaded, ...details };
}
