import { isMeasured, type ModelResult } from '../report/benchmark.js';
import type { ListedCase } from './case-list.js';
import { digestOf } from './digest.js';
import type { Lab } from './lab.js';
import type { Plan } from './plan.js';
import type { RunRecord, Stopped } from './record.js';
import { type InstalledArm, runCase } from './run-case.js';
import { decide, type Design, type Run, type Slot, summarise } from './stats/index.js';

/** One skill on one model. */
export interface Comparison {
  readonly plan: Plan;
  readonly model: string;
  readonly design: Design;
  readonly arms: readonly InstalledArm[];
  /** Is given each slot's runs as they finish, since their outputs are too large to hold until the end. */
  onSlot(slot: Slot, listed: ListedCase, records: readonly RunRecord[], cached: boolean): Promise<void>;
}

interface FinishedSlot {
  readonly status: 'finished';
  readonly runs: readonly Run[];
  /** A slot with an error, which the cache gets only once there is a verdict. */
  readonly faulty: { readonly key: string; readonly records: RunRecord[] } | null;
}

/**
 * Runs rounds until there is a verdict. It always starts from the first round and takes each slot from the cache if it
 * is there, so a resumed benchmark is tested exactly as one that was never interrupted.
 */
export async function compare(comparison: Comparison, lab: Lab): Promise<ModelResult> {
  const { plan, model, design } = comparison;
  const cases = keyedCases(comparison, lab);
  const finished: FinishedSlot[] = [];
  const runs: Run[] = [];
  let stopped: string | undefined;
  for (let next = decide(runs, design); next.kind === 'run' && !stopped; next = decide(runs, design)) {
    const slots = next.slots.flatMap((slot) =>
      cases.filter(({ id }) => id === slot.caseId).map((one) => ({ slot, one })),
    );
    const results = await Promise.all(slots.map(({ slot, one }) => lab.limit(obtain, slot, one, comparison, lab)));
    for (const result of results) {
      if (result.status === 'stopped') stopped ??= result.reason;
      else finished.push(result);
    }
    runs.push(...results.flatMap((result) => (result.status === 'finished' ? result.runs : [])));
  }

  const result = summarise({ model, design, runs, stopped, notRun: plan.notRun });
  // A verdict must hold still, with the pairs that it lost. Without a verdict, those get another try.
  for (const { key, records } of finished.flatMap(({ faulty }) => faulty ?? [])) {
    await (isMeasured(result) ? lab.cache.put(key, records) : lab.cache.forget(key));
  }
  return result;
}

type KeyedCase = ListedCase & { readonly key: string };

/** Each case has its own key, so that adding one to a suite pays for that one alone. */
function keyedCases({ plan, model }: Comparison, lab: Lab): KeyedCase[] {
  const arms = plan.arms.map(({ arm, skill }) => [arm, skill?.name, skill?.digest]);
  return plan.cases.map((listed, index) => {
    const { digest, checks, checkerFiles } = listed.case;
    // The suite's file lies among the checker's neighbours, and any edit of it would make every key new.
    const helpers = checkerFiles.filter(({ path }) => !/(^|\/)evals\.(json|ya?ml)$/.test(path));
    // A case that is written twice must be run twice, or one run would count as two.
    const repeat = plan.cases.slice(0, index).filter((other) => other.case.digest === digest).length;
    const texts = checks.map(({ text }) => text);
    return { ...listed, key: digestOf([lab.conditions, model, arms, digest, texts, helpers, repeat]) };
  });
}

async function obtain(
  slot: Slot,
  listed: KeyedCase,
  comparison: Comparison,
  lab: Lab,
): Promise<FinishedSlot | Stopped> {
  const key = digestOf([listed.key, slot.round, slot.recheck]);
  const stored = await lab.cache.get(key);
  const isWhole = stored !== null && comparison.arms.every(({ arm }) => stored.some((record) => record.arm === arm));
  const records = isWhole ? stored : await runSlot(slot, listed, comparison, lab);
  if (!Array.isArray(records)) return records;

  const isFaulty = records.some(({ status }) => status === 'error');
  if (!isWhole && !isFaulty) await lab.cache.put(key, records);
  await comparison.onSlot(slot, listed, records, isWhole);
  const runs = records.map((record): Run => {
    if (record.status === 'error') return { ...slot, ...record };
    const { arm, status, checks, seconds, tokens } = record;
    return { ...slot, arm, status, checks, seconds, tokens };
  });
  return { status: 'finished', runs, faulty: isFaulty ? { key, records } : null };
}

async function runSlot(
  slot: Slot,
  listed: ListedCase,
  comparison: Comparison,
  lab: Lab,
): Promise<RunRecord[] | Stopped> {
  const halted = (): Stopped | null => {
    const halt = lab.client.halted();
    return halt && { status: 'stopped', reason: halt.reason };
  };
  const before = halted();
  if (before) return before;

  // The arms start together, and take turns to be first in the endpoint's queue.
  const arms = slot.round % 2 === 1 ? comparison.arms : comparison.arms.toReversed();
  const agent = lab.agentFor(comparison.model);
  const results = await Promise.all(arms.map((arm) => runCase(listed.case, arm, agent, lab.graders)));
  const records = results.filter((result) => result.status !== 'stopped');
  const stop = results.find((result) => result.status === 'stopped');
  // An error that comes with an outage is that outage, and no dropped pair.
  return stop ?? (records.some(({ status }) => status === 'error') ? halted() : null) ?? records;
}
