import { isMeasured, type ModelResult } from '../../report/benchmark.js';
import type { ListedCase } from '../../harness/case-list.js';
import { digestOf } from '../../common/digest.js';
import type { CaseRunner } from '../../harness/case-runner.js';
import type { Plan } from './plan.js';
import { needsNewRun, type RunRecord, type Stopped } from '../../harness/record.js';
import { excuseSharedFaults, type InstalledArm, runCase } from '../../harness/run-case.js';
import { decide } from '../../harness/stats/decide.js';
import { whyAtFloor, whyHiddenByLimits } from '../../harness/stats/all-failed.js';
import { decidingCases, type Design, pairUp, type Run, type Slot } from '../../harness/stats/runs.js';
import { summarise } from '../../harness/stats/summarise.js';
import { hasSuiteName } from '../../harness/suite/find.js';

/** One skill on one model. */
export interface Comparison {
  readonly plan: Plan;
  readonly model: string;
  readonly design: Design;
  readonly arms: readonly InstalledArm[];
  /** Is given each slot's runs as they finish, since their outputs are too large to hold until the end. */
  onSlot(slot: Slot, listed: ListedCase, records: readonly RunRecord[], cached: boolean): Promise<void>;
}

interface Job {
  readonly slot: Slot;
  readonly listed: ListedCase;
  /** Its entry in the cache. */
  readonly key: string;
}

/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
export async function compare(comparison: Comparison, lab: CaseRunner): Promise<ModelResult> {
  const { plan, model, design, arms } = comparison;
  const jobsFor = jobMaker(comparison, lab);
  const runs: Run[] = [];
  const faulty = new Map<string, RunRecord[]>();
  const stops: Stopped[] = [];
  const keys: string[] = [];
  const pastLimit: string[] = [];

  const accept = async ({ slot, listed, key }: Job, records: RunRecord[], cached: boolean): Promise<void> => {
    keys.push(key);
    if (records.some((record) => record.status === 'graded' && record.failure)) pastLimit.push(key);
    if (records.some(isError)) faulty.set(key, records);
    else if (!cached && !records.some(metEndpointLimit)) await lab.cache.put(key, records);
    await comparison.onSlot(slot, listed, records, cached);
    runs.push(...records.map((record) => runOf(slot, record)));
  };
  const runAfresh = async (job: Job): Promise<void> => {
    const result = await runSlot(job, comparison, lab);
    if (Array.isArray(result)) await accept(job, result, false);
    else stops.push(result);
  };

  for (let next = decide(runs, design); next.kind === 'run' && stops.length === 0; next = decide(runs, design)) {
    const uncached: Job[] = [];
    for (const job of next.slots.flatMap(jobsFor)) {
      const stored = await lab.cache.get(job.key);
      const isWhole = stored && arms.every(({ arm }) => stored.some((record) => record.arm === arm));
      if (isWhole && !stored.some(needsNewRun)) await accept(job, stored, true);
      else uncached.push(job);
    }
    const noJudge = await lab.tryJudge(uncached.map(({ listed }) => listed.case));
    if (noJudge) stops.push(noJudge);
    else await Promise.all(uncached.map(runAfresh));
  }

  const result = summarise({ model, design, runs, stopped: stops[0]?.reason, notRun: plan.notRun });
  // A rewrite that runs away as its original does has shown no gain, and the search can go on.
  const isRewrite = plan.mayFailAll === true && design.baseline === 'old_skill';
  const clears = isMeasured(result) && result.verdict !== 'regressed' && !isRewrite;
  const regular = runs.filter(({ recheck }) => !recheck);
  const hidden = clears ? whyHiddenByLimits(pairUp(regular, decidingCases(design), design)) : null;
  if (hidden !== null) {
    // A reply may have been cut off by the endpoint's own limit.
    for (const key of [...pastLimit, ...faulty.keys()]) await lab.cache.forget(key);
    return { model, verdict: 'incomplete', reason: hidden };
  }
  const floor = isMeasured(result) ? floorOf(runs, design) : null;
  if (floor !== null) {
    // What mends it, such as a module that the checker lacked, need not change any key.
    for (const key of keys) await lab.cache.forget(key);
    return plan.mayFailAll ? result : { model, verdict: 'incomplete', reason: floor };
  }
  // A verdict must hold still, with the pairs that it lost. Without a verdict, those get another try.
  for (const [key, records] of faulty) await (isMeasured(result) ? lab.cache.put(key, records) : lab.cache.forget(key));
  return result;
}

function floorOf(runs: readonly Run[], design: Design): string | null {
  const ofCase = ({ id }: { id: string }): Run[] => runs.filter(({ caseId }) => caseId === id);
  const deciding = decidingCases(design).flatMap(ofCase);
  return whyAtFloor(deciding.flatMap((run) => (run.status === 'graded' ? run.checks : [])));
}

/** Each case has keys of its own, so that adding one to a suite pays for that one alone. */
function jobMaker({ plan, model }: Comparison, lab: CaseRunner): (slot: Slot) => Job[] {
  const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
  const cases = plan.cases.map((listed, index) => {
    const { digest, checks, checkerFiles } = listed.case;
    // The suite's file lies among the checker's neighbours, and any edit of it would make every key new.
    const helpers = checkerFiles.filter(({ path }) => !hasSuiteName(path));
    // A case that is written twice must be run twice, or one run would count as two.
    const repeat = plan.cases.slice(0, index).filter((other) => other.case.digest === digest).length;
    const texts = checks.map(({ text }) => text);
    return { listed, caseKey: digestOf([lab.conditions, model, arms, digest, texts, helpers, repeat]) };
  });
  return (slot) =>
    cases
      .filter(({ listed }) => listed.id === slot.caseId)
      .map(({ listed, caseKey }) => ({ slot, listed, key: digestOf([caseKey, slot.round, slot.recheck]) }));
}

async function runSlot({ slot, listed }: Job, comparison: Comparison, lab: CaseRunner): Promise<RunRecord[] | Stopped> {
  const halted = (): Stopped | null => {
    const halt = lab.client.halted();
    return halt && { status: 'stopped', reason: halt.reason };
  };
  // The arms are next to each other in the queue, and take turns to be first.
  const arms = slot.round % 2 === 1 ? comparison.arms : comparison.arms.toReversed();
  const agent = lab.agentFor(comparison.model);
  const results = await Promise.all(
    arms.map((arm) => lab.pace(async () => halted() ?? runCase(listed.case, arm, agent, lab.graders))),
  );
  const records = results.filter((result) => result.status !== 'stopped');
  const stop = results.find((result) => result.status === 'stopped');
  // An error that comes with an outage is that outage. And Ctrl-C may have ended a command, which is no failed check.
  const isDoubtful = records.some(isError) || lab.graders.signal?.aborted;
  return stop ?? (isDoubtful ? halted() : null) ?? excuseSharedFaults(records);
}

function isError({ status }: RunRecord): boolean {
  return status === 'error';
}

/** An endpoint's speed and context are in no key, so such a run would stand after they were mended. */
function metEndpointLimit(record: RunRecord): boolean {
  const cause = record.status === 'graded' ? record.failure?.cause : undefined;
  return cause === 'out-of-time' || cause === 'overflow';
}

function runOf(slot: Slot, record: RunRecord): Run {
  if (record.status === 'error') return { ...slot, ...record };
  const { arm, status, checks, seconds, tokens, skillLoaded, abridged, workAbridged } = record;
  const troubles = { abridged, workAbridged, pastLimit: record.failure?.reason, unread: record.unread?.[0] };
  return { ...slot, arm, status, checks, seconds, tokens, skillLoaded, ...troubles };
}
