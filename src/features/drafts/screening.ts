// Tries drafted checks on the base, and drops those that it fails: they are wrong, or out of the model's reach.
import type { RunRecord } from '../../harness/run-case.js';
import { type CaseRuns, type RunnableCases, staged } from './case-runs.js';
import { keptChecks, SCREENING_RUNS } from './design.js';
import type { StagedCase } from './workspace.js';

export type Screening =
  | {
      readonly kind: 'screened';
      /** With the checks that are kept. A case that keeps none is left out. */
      readonly cases: readonly StagedCase[];
      /** The cases that an error left unscreened. A later call tries them again. */
      readonly notRun: RunnableCases['notRun'];
      /** Why some run failed at a limit. */
      readonly limit: string | undefined;
    }
  | { readonly kind: 'stopped'; readonly reason: string };

/**
 * These runs are selected for passing, so as the base's arm of a test they would make any head look worse. They never
 * leave this function, and the cache keeps them under other keys, since they have one arm.
 */
export async function screen({ cases, arms: [, { arm, skill }] }: RunnableCases, runs: CaseRuns): Promise<Screening> {
  if (!skill) throw new Error('Screening needs a base.');
  const records = new Map(cases.map((one): [StagedCase, RunRecord[]] => [one, []]));
  const stop = await runs.rounds('screening', { cases, arms: [{ arm, skill }] }, [1, SCREENING_RUNS], (done) => {
    records.get(done.one)?.push(...done.records);
  });
  if (stop !== null) return { kind: 'stopped', reason: stop };

  const kept = [...records].flatMap(([{ id, drafted }, own]) => {
    const positions = keptChecks(own.flatMap((record) => (record.status === 'graded' ? [record.checks] : [])));
    const checks = drafted.checks.filter((_, position) => positions.includes(position));
    return checks.length > 0 ? staged({ ...drafted, checks }, id) : [];
  });
  const all = [...records.values()].flat();
  return {
    kind: 'screened',
    cases: kept,
    notRun: [...records].flatMap(([{ name }, own]) => {
      const error = own.find((record) => record.status === 'error');
      return error ? { name, reason: `An error ended its screening. ${error.reason}` } : [];
    }),
    limit: all.flatMap((record) => (record.status === 'graded' ? (record.failure?.reason ?? []) : []))[0],
  };
}
